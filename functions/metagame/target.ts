// A metagame and its table, as the code that writes its records needs them.
import type { Collection } from '../../core/metagame/collections.ts';
import type { MetagameRules } from '../../core/metagame/metagame.ts';
import type { RecordKind } from '../../core/metagame/record.ts';
import type { Table } from '../platform/table.ts';

export interface Target {
  table: Table;
  game: string;
  collections: readonly Collection[];
  sourceDigest: string | undefined;
}

export function targetOf(table: Table, game: string, metagame: MetagameRules): Target {
  return { table, game, collections: metagame.records ?? [], sourceDigest: metagame.sourceDigest };
}

export function rankedKindsIn(collections: readonly Collection[]): RecordKind[] {
  return collections.filter(
    (kind): kind is RecordKind => kind.type === 'record' && Boolean(kind.options.rankBy),
  );
}
