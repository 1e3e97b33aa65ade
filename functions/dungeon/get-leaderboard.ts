import { dungeonActions, type BestRun } from '../../api/dungeon.ts';
import { handle } from '../platform/handler.ts';
import { listRanking } from '../platform/paging.ts';
import { leaderboardOf } from './hosting.ts';
import { loadMap } from './map-store.ts';

export default handle(dungeonActions.getLeaderboard, async (call) => {
  const { summary } = await loadMap(call.table, call.id);
  return listRanking<BestRun>(call, leaderboardOf(summary.id));
});
