// A pass stands in a socket's address in place of a token. It is signed, so nothing stores it.
// The API calls it `ticket`, which elsewhere in the code is a place in a queue.
import { createHmac } from 'node:crypto';
import type { Caller } from '../platform/request.ts';
import type { Table } from '../platform/table.ts';
import {
  hashOf,
  matchesHash,
  mayUseToken,
  playerKey,
  type PlayerItem,
} from '../players/player-store.ts';

const PASS_LIFETIME_MS = 60_000;

interface PassHolder {
  player: PlayerItem;
  tokenId: string;
  language: string;
}

export function makePass({ id, tokenId, secret }: Caller, language: string, now: number): string {
  return signed([id, tokenId, language, now + PASS_LIFETIME_MS].join('.'), secret);
}

/** Undefined unless the pass is genuine and fresh, and its token still works. */
export async function checkPass(
  table: Table,
  pass: string,
  now: number,
): Promise<PassHolder | undefined> {
  const fields = pass.split('.').slice(0, 4);
  const [id = '', tokenId = '', language = '', expiresAt] = fields;
  if (!(now < Number(expiresAt))) return undefined;
  const player = await table.get<PlayerItem>(playerKey(id));
  const isGenuine = player && matchesHash(pass, hashOf(signed(fields.join('.'), player.secret)));
  return isGenuine && mayUseToken(player, tokenId) ? { player, tokenId, language } : undefined;
}

function signed(text: string, secret: string): string {
  const message = JSON.stringify(['ticket', text]);
  return `${text}.${createHmac('sha256', secret).update(message).digest('base64url')}`;
}
