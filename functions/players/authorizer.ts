import type { Lambda } from '../platform/handler.ts';
import type { Caller } from '../platform/request.ts';
import { matchesHash, playerKey, playerNamedBy, type PlayerItem } from './player-store.ts';

export interface AuthorizerEvent {
  identitySource: string[];
}

export type Verdict = { isAuthorized: true; context: Caller } | { isAuthorized: false };

// If the table fails, so does this, and the gateway answers 500. A refusal would be cached.
const authorizer: Lambda<AuthorizerEvent, Verdict> =
  ({ table }) =>
  async ({ identitySource: [header = ''] }) => {
    const token = /^bearer +(\S+) *$/i.exec(header)?.[1] ?? '';
    const id = playerNamedBy(token);
    const player = id === undefined ? undefined : await table.get<PlayerItem>(playerKey(id));
    const [tokenId] =
      Object.entries(player?.tokens ?? {}).find(([, { hash }]) => matchesHash(token, hash)) ?? [];
    if (!player || player.blocked || tokenId === undefined) return { isAuthorized: false };
    const { name, secret } = player;
    return { isAuthorized: true, context: { id: player.id, name, secret, tokenId } };
  };

export default authorizer;
