import type { BestRun } from '../../api/dungeon.ts';
import { dungeon } from '../../core/dungeon/game.ts';
import { stateOf } from '../../core/engine/built-in.ts';
import type { Revision } from '../../core/engine/match.ts';
import {
  ascending,
  descending,
  keyOf,
  partitionOf,
  shardFor,
  timeOrder,
  type Key,
} from '../platform/keys.ts';
import { isoTime } from '../platform/response.ts';
import type { Table } from '../platform/table.ts';
import { put, type Indexed, type Write } from '../platform/writes.ts';

export function leaderboardOf(map: string): string {
  return partitionOf('dungeon-leaderboard', map);
}

export function bestRunKey(map: string, player: string): Key {
  return keyOf('dungeon-best', map, player);
}

export async function enterLeaderboard(
  { entry, match }: Revision,
  id: string,
  table: Table,
): Promise<Write[]> {
  const player = match.seats[0]?.player;
  const run = stateOf(dungeon, match);
  if (!player || !run?.escaped || match.practice) return [];

  const { map, score, moves } = run;
  const key = bestRunKey(map, player);
  // A better run sorts first; of two equal runs, the earlier.
  const listOrder = `${descending(score)}#${ascending(moves)}#${timeOrder(entry.at, player)}`;
  const best = await table.get<Indexed<BestRun>>(key);
  if (best && best.listOrder <= listOrder) return [];

  const summary = { player, name: run.player, score, moves, match: id, at: isoTime(entry.at) };
  const listKey = shardFor(leaderboardOf(map), player);
  return [
    put<Indexed<BestRun>>(
      { ...key, listKey, listOrder, summary },
      {
        ConditionExpression: 'attribute_not_exists(pk) OR listOrder > :order',
        ExpressionAttributeValues: { ':order': listOrder },
      },
    ),
  ];
}
