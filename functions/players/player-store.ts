import { randomBytes, timingSafeEqual } from 'node:crypto';
import { Problem } from '../../api/problem.ts';
import { keyOf, sha256, type Key } from '../platform/keys.ts';
import type { Caller } from '../platform/request.ts';
import { notFound } from '../platform/response.ts';
import type { Table } from '../platform/table.ts';

export interface StoredToken {
  hash: string;
  createdAt: number;
}

export interface PlayerItem extends Key {
  id: string;
  name: string;
  createdAt: number;
  secret: string;
  /** By token id. */
  tokens: Record<string, StoredToken>;
  /** Set by an operator. */
  blocked?: boolean;
  /** The player's open sockets. */
  connections?: Set<string>;
}

/** `tk_PLAYER_SECRET`: naming its player lets the authorizer do with one read. */
const TOKEN = /^tk_([0-9a-f]{32})_[0-9a-f]{64}$/;

export function playerKey(id: string): Key {
  return keyOf('player', id);
}

export async function loadPlayer(table: Table, id: string): Promise<PlayerItem> {
  const player = await table.get<PlayerItem>(playerKey(id));
  if (!player) throw notFound('player', id);
  return player;
}

/** The gateway remembers a revoked token for a while, in which it must not add or revoke others. */
export function assertStillValid(tokens: PlayerItem['tokens'], { tokenId }: Caller): void {
  if (!Object.hasOwn(tokens, tokenId))
    throw new Problem('forbidden', 'This token has been revoked.');
}

export function mayUseToken(player: PlayerItem, tokenId: string): boolean {
  return !player.blocked && Object.hasOwn(player.tokens, tokenId);
}

export function makeSecret(): string {
  return randomBytes(32).toString('hex');
}

export function makeToken(
  player: string,
  now: number,
): { id: string; token: string; stored: StoredToken } {
  const token = `tk_${player}_${makeSecret()}`;
  const id = randomBytes(8).toString('hex');
  return { id, token, stored: { hash: hashOf(token), createdAt: now } };
}

/** The player whose token an `Authorization` header holds, unless they are blocked. */
export async function authenticate(table: Table, header: string): Promise<Caller | undefined> {
  const token = /^bearer +(\S+) *$/i.exec(header)?.[1] ?? '';
  const id = TOKEN.exec(token)?.[1];
  const player = id === undefined ? undefined : await table.get<PlayerItem>(playerKey(id));
  const [tokenId] =
    Object.entries(player?.tokens ?? {}).find(([, { hash }]) => matchesHash(token, hash)) ?? [];
  if (!player || player.blocked || tokenId === undefined) return undefined;
  return { id: player.id, name: player.name, secret: player.secret, tokenId };
}

export function hashOf(secret: string): string {
  return sha256(secret).toString('hex');
}

export function matchesHash(secret: string, hash: string): boolean {
  return timingSafeEqual(sha256(secret), Buffer.from(hash, 'hex'));
}
