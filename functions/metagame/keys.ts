// Where a metagame's data lies in the table.
import type { Counters, Ledger, Pages } from '../../core/metagame/collections.ts';
import { listNameOf, rankingNameOf, type RecordKind } from '../../core/metagame/record.ts';
import type { Address, Position } from '../../core/metagame/store.ts';
import { ascending, keyOf, partitionOf, type Key } from '../platform/keys.ts';

export function recordKey(game: string, { kind, group, id }: Address): Key {
  return keyOf(`${game}-${kind.name}`, ...(group === undefined ? [] : [group]), id);
}

/** Undefined unless it is the key of a record of one of these kinds. */
export function addressAt(
  game: string,
  kinds: readonly RecordKind[],
  { pk }: Key,
): Address | undefined {
  const [name, ...parts] = pk.split('#');
  const [id, group] = parts.reverse();
  const kind = kinds.find((candidate) => name === `${game}-${candidate.name}`);
  // `db` cannot reach a record from before its kind gained or lost `grouped`.
  const isReachable = id !== undefined && Boolean(kind?.options.grouped) === (group !== undefined);
  return kind && isReachable ? { kind, id, group } : undefined;
}

/** A row's sort key begins with a time and ends with a record's id, or is its group. */
export function listOf(game: string, kind: RecordKind, holder: string): string {
  return partitionOf(`${game}-${listNameOf(kind)}`, holder);
}

/** The rows of archived and removed records, kept so that their owner's deletion finds what is left. */
export function archiveOf(game: string, kind: RecordKind, holder: string): string {
  return partitionOf(`${game}-removed-${listNameOf(kind)}`, holder);
}

export function idInRow({ sk }: Key): string {
  return sk.slice(sk.lastIndexOf('#') + 1);
}

export function rankingOf(game: string, kind: RecordKind, group: string | undefined): string {
  return partitionOf(`${game}-${rankingNameOf(kind)}`, ...(group === undefined ? [] : [group]));
}

/** Sorts as text: the highest score first, then by `thenBy`, and then by id. */
export function rankOrder({ score, thenBy }: Position, id: string): string {
  const whole = Math.ceil(score);
  const below = (BigInt(Number.MAX_SAFE_INTEGER) - BigInt(whole)).toString().padStart(16, '0');
  // `_` sorts after `#`, so 2.5 comes after 3, whose `below` it shares.
  const fraction = whole === score ? '' : `_${(whole - score).toFixed(15).replace('.', '')}`;
  return [below + fraction, ...thenBy.map(ascending), id].join('#');
}

export function ledgerOf(game: string, { name }: Ledger, holder: string): string {
  return partitionOf(`${game}-${name}`, holder);
}

export function countersOf(game: string, { name }: Counters): string {
  return partitionOf(`${game}-${name}`);
}

export function pagesOf(game: string, { name }: Pages, id: string, part: string): string {
  return partitionOf(`${game}-${name}`, id, part);
}
