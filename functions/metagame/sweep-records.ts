// Brings a player's records into line with their being blocked, let in again or deleted.
import type { Collection } from '../../core/metagame/collections.ts';
import type { RecordKind } from '../../core/metagame/record.ts';
import type { Address } from '../../core/metagame/store.ts';
import type { MatchRef, ServedGame } from '../matches/served-game.ts';
import { MatchStore } from '../matches/store.ts';
import type { Invocation } from '../platform/invocation.ts';
import type { Key } from '../platform/keys.ts';
import { receiptKey } from '../platform/receipts.ts';
import type { PlayerItem } from '../players/player-store.ts';
import { removePartition, sweepRanked, type Stage, type Steps } from '../players/sweep-steps.ts';
import { dependantsOf } from './change-writes.ts';
import { FIRST_FORMAT_WITH_OWNED_REPLIES, moveEarlierReplies } from './earlier-replies.ts';
import { idInRow, ledgerOf, recordKey } from './keys.ts';
import { loadAllCollections } from './layouts.ts';
import {
  addressInRow,
  isListed,
  listsOf,
  outermostKindsIn,
  recordKindsIn,
  unlistedRecordsOf,
} from './owned-records.ts';

interface Sweep {
  invocation: Invocation;
  game: string;
  collections: readonly Collection[];
  player: PlayerItem;
  /** Every game's collections. */
  byGame: ReadonlyMap<string, readonly Collection[]>;
}

export async function recordStages(
  invocation: Invocation,
  games: readonly ServedGame[],
  player: PlayerItem,
): Promise<Stage[]> {
  const byGame = player.deleted
    ? await loadAllCollections(invocation.table, games)
    : new Map(games.map(({ game, metagame }) => [game.name, metagame?.records ?? []]));
  return [...byGame].flatMap(([game, collections]) =>
    stagesOf({ invocation, game, collections, player, byGame }),
  );
}

function stagesOf(sweep: Sweep): Stage[] {
  const { collections, player } = sweep;
  return outermostKindsIn(collections)
    .filter((kind) => isAffected(sweep, kind))
    .flatMap((kind): Stage[] =>
      isListed(kind)
        ? listsOf(sweep.game, kind, player.id).map((list) => [
            list,
            (after) => sweepList(sweep, kind, list, after),
          ])
        : [[`${sweep.game} ${kind.name}`, () => sweepRecord(sweep, { kind, id: player.id })]],
    );
}

/** Sweeps the records that a finished match of an earlier format made, and that are in no list. */
export async function sweepEarlierRecords(
  invocation: Invocation,
  { served: { game, metagame }, id }: MatchRef,
  player: PlayerItem,
): Promise<void> {
  const store = new MatchStore(invocation, game, id);
  for (const address of await unlistedRecordsOf(store, metagame?.records ?? [], player.id)) {
    await sweepRanked(invocation, recordKey(game.name, address), player);
  }
}

async function* sweepList(
  sweep: Sweep,
  kind: RecordKind,
  partition: string,
  after?: string,
): Steps {
  const { invocation, player } = sweep;
  for await (const row of invocation.table.query<Key & { format: number }>({ partition, after })) {
    if (player.deleted && row.format < FIRST_FORMAT_WITH_OWNED_REPLIES) {
      yield* moveEarlierReplies(invocation.table, sweep.byGame);
    }
    yield* sweepRecord(sweep, addressInRow(kind, row, player.id));
    // An earlier format kept the receipt of a record's creation under the record's own id.
    if (player.deleted) await invocation.table.removeMany([row, receiptKey(idInRow(row))]);
    yield row.sk;
  }
}

/** Its children and ledgers go first, since they can only be found through it. */
async function* sweepRecord(sweep: Sweep, address: Address): Steps {
  const { invocation, game, collections, player } = sweep;
  const { kind, id } = address;
  for (const dependant of dependantsOf(kind, collections)) {
    if (dependant.type === 'ledger' && player.deleted) {
      yield* removePartition(invocation.table, ledgerOf(game, dependant, id));
    }
    if (dependant.type !== 'record' || !isAffected(sweep, dependant)) continue;
    for (const list of listsOf(game, dependant, id)) {
      // The sweep resumes only in the outer list, so places in this one are not passed on. It may
      // pause here only for a deletion, since removed rows are not visited again.
      for await (const _place of sweepList(sweep, dependant, list)) if (player.deleted) yield;
    }
  }
  await sweepRanked(invocation, recordKey(game, address), player);
}

/** A deletion affects every kind, and a block only those that are ranked or have ranked children. */
function isAffected(sweep: Sweep, kind: RecordKind): boolean {
  if (sweep.player.deleted || kind.options.rankBy) return true;
  return recordKindsIn(dependantsOf(kind, sweep.collections)).some((child) =>
    isAffected(sweep, child),
  );
}
