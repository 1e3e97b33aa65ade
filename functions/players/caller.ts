// The gateway remembers a token's verdict for a while. These look at the player as they are now.
import { Problem } from '../../api/problem.ts';
import type { Me } from '../../api/players.ts';
import type { Call } from '../platform/handler.ts';
import { isoTime } from '../platform/response.ts';
import { asCaller, loadPlayer, mayUseToken, type PlayerItem } from './player-store.ts';

export async function loadCaller({ table, caller }: Call): Promise<PlayerItem> {
  const player = await loadPlayer(table, caller.id);
  assertStillValid(player, caller.tokenId);
  return player;
}

export function assertStillValid(player: PlayerItem, tokenId: string): void {
  if (mayUseToken(player, tokenId)) return;
  if (player.deleted) throw new Problem('forbidden', 'This player has been deleted.');
  throw new Problem(
    'forbidden',
    player.blocked ? 'This player is blocked.' : 'This token has been revoked.',
  );
}

/** For a request that seats its caller, and so must not use a name that has been changed. */
export async function withCurrentCaller<Given extends Call>(call: Given): Promise<Given> {
  return { ...call, caller: asCaller(await loadCaller(call), call.caller.tokenId) };
}

export function showMe(player: PlayerItem, currentTokenId: string): Me {
  const tokens = Object.entries(player.tokens)
    .sort(([, first], [, second]) => first.createdAt - second.createdAt)
    .map(([id, token]) => ({
      id,
      createdAt: isoTime(token.createdAt),
      current: id === currentTokenId,
    }));
  const identities = Object.values(player.identities ?? {})
    .sort((first, second) => first.linkedAt - second.linkedAt)
    .map(({ issuer, linkedAt }) => ({ issuer, linkedAt: isoTime(linkedAt) }));
  return {
    id: player.id,
    name: player.name,
    createdAt: isoTime(player.createdAt),
    tokens,
    identities,
  };
}
