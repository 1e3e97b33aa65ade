import { ApiError, createClient, type Client } from '../../api/client.ts';
import type { Me } from '../../api/players.ts';
import type { Player } from '../../api/store/stored-player.ts';

const TOKEN = /tk_[0-9a-f]{32}_[0-9a-f]{64}/;
/** What a mail or a chat may put inside one: line breaks, invisible marks, and escapes. */
const NOISE = /[\s\p{Cf}\\]/gu;

function clientWith(token: string): Client {
  return createClient({ url: location.origin, token });
}

/** Whose token is in this text, whatever quotes or words came along with it. */
export async function playerOfPasted(text: string): Promise<Player> {
  const token = TOKEN.exec(text.replaceAll(NOISE, '').toLowerCase())?.[0];
  if (token === undefined) {
    throw new Error('That is not a whole token. One starts with tk_ and is 100 characters long.');
  }
  try {
    const { id, name } = await clientWith(token).players.getMe();
    return { id, name, token };
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 403)) throw error;
    throw new Error('This server does not accept that token. It may have been revoked.');
  }
}

/** The server does not revoke a player's only token unless they have an account to sign in with. */
export function hasOneCredential({ tokens, identities }: Me): boolean {
  return tokens.length === 1 && identities.length === 0;
}

/** Revokes this browser's token, unless the player was told that it is their last key. */
export async function giveUpToken(token: string, me: Me): Promise<void> {
  const id = me.tokens.find(({ current }) => current)?.id;
  if (id === undefined || hasOneCredential(me)) return;
  try {
    await clientWith(token).players.revokeToken({ id });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.code === 'last-token') {
      throw new Error('Your other tokens have just been revoked, so nothing was changed.');
    }
    // It is revoked already, perhaps by a try whose reply was lost.
    if (error.status !== 403 && error.status !== 404) throw error;
  }
}
