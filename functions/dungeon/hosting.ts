import type { BestRun } from '../../api/dungeon.ts';
import { dungeon, type DungeonTypes } from '../../core/dungeon/game.ts';
import {
  ascending,
  descending,
  keyOf,
  partitionOf,
  shardFor,
  timeOrder,
} from '../platform/keys.ts';
import type { HostedGame } from '../platform/matches/hosted-game.ts';
import type { Change } from '../platform/matches/store.ts';
import { isoTime } from '../platform/response.ts';
import type { Table } from '../platform/table.ts';
import { put, type Indexed, type Write } from '../platform/writes.ts';
import { loadRoom } from './layout-store.ts';

export const hostedDungeon: HostedGame<DungeonTypes> = {
  game: dungeon,
  loadFixed: loadRoom,
  writesFor: enterLeaderboard,
};

export function leaderboardOf(map: string): string {
  return partitionOf('dungeon-leaderboard', map);
}

async function enterLeaderboard(
  { revision: { entry, match } }: Change<DungeonTypes>,
  id: string,
  table: Table,
): Promise<Write[]> {
  const player = match.seats[0]?.player;
  const run = match.stage.kind === 'started' ? match.stage.state : undefined;
  if (!player || !run?.escaped || match.practice) return [];

  const { map, score, moves } = run;
  const key = keyOf('dungeon-best', map, player);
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
