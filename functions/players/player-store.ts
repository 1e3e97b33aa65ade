import { randomBytes, timingSafeEqual } from 'node:crypto';
import { keyOf, randomId, sha256, type Key } from '../platform/keys.ts';
import type { Caller } from '../platform/request.ts';
import { notFound } from '../platform/response.ts';
import type { Table } from '../platform/table.ts';
import type { Write } from '../platform/writes.ts';

export interface StoredToken {
  hash: string;
  createdAt: number;
  /** It came from a sign-in, and makes way for later ones. */
  isFromSignIn?: true;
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
  /** What is left of a deleted player has no name, tokens or identities. */
  deleted?: true;
  /** By the digest of an issuer and a subject. */
  identities?: Record<string, { issuer: string; linkedAt: number }>;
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

/** False for one who is blocked or deleted, and so is in no public list. */
export function isInGoodStanding({ blocked, deleted }: PlayerItem): boolean {
  return !blocked && !deleted;
}

export function standingOf({ blocked, deleted }: PlayerItem): 'active' | 'blocked' | 'deleted' {
  return deleted ? 'deleted' : blocked ? 'blocked' : 'active';
}

/** Lists read a player's name as they are shown, so this is all that a change of name takes. */
export function renamePlayer(id: string, name: string): Write {
  return {
    update: {
      Key: playerKey(id),
      UpdateExpression: 'SET #name = :name',
      ConditionExpression: 'attribute_not_exists(deleted)',
      ExpressionAttributeNames: { '#name': 'name' },
      ExpressionAttributeValues: { ':name': name },
    },
  };
}

export function setBlocked(id: string, blocked: boolean): Write {
  return {
    update: {
      Key: playerKey(id),
      UpdateExpression: 'SET blocked = :blocked',
      ExpressionAttributeValues: { ':blocked': blocked },
    },
  };
}

export function makePlayer(name: string, now: number, id: string = randomId()): PlayerItem {
  return { ...playerKey(id), id, name, createdAt: now, secret: makeSecret(), tokens: {} };
}

export function mayUseToken(player: PlayerItem, tokenId: string): boolean {
  return isInGoodStanding(player) && Object.hasOwn(player.tokens, tokenId);
}

export function makeSecret(): string {
  return randomBytes(32).toString('hex');
}

/** The player whose token an `Authorization` header holds, unless they are blocked. */
export async function authenticate(table: Table, header: string): Promise<Caller | undefined> {
  const token = /^bearer +(\S+) *$/i.exec(header)?.[1] ?? '';
  const id = TOKEN.exec(token)?.[1];
  const player = id === undefined ? undefined : await table.get<PlayerItem>(playerKey(id));
  const [tokenId] =
    Object.entries(player?.tokens ?? {}).find(([, { hash }]) => matchesHash(token, hash)) ?? [];
  if (!player || !isInGoodStanding(player) || tokenId === undefined) return undefined;
  return asCaller(player, tokenId);
}

export function asCaller({ id, name, secret, connections }: PlayerItem, tokenId: string): Caller {
  return {
    id,
    name,
    secret,
    tokenId,
    ...(connections && { connections: [...connections].join() }),
  };
}

export function hashOf(secret: string): string {
  return sha256(secret).toString('hex');
}

export function matchesHash(secret: string, hash: string): boolean {
  return timingSafeEqual(sha256(secret), Buffer.from(hash, 'hex'));
}
