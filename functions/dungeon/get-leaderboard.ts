import { dungeonActions, type BestRun } from '../../api/dungeon.ts';
import { dungeon } from '../../core/dungeon/game.ts';
import { handle } from '../platform/handler.ts';
import type { Indexed } from '../platform/writes.ts';
import { BY_PLAYER, findListedPlayer } from '../players/public-rows.ts';
import { listRanking, rankOf } from '../ratings/ranking.ts';
import { bestRunKey, leaderboardOf } from './leaderboard.ts';
import { loadMap } from './map-store.ts';

export default handle(dungeonActions.getLeaderboard, async (call) => {
  const { table, query } = call;
  const { id: map } = (await loadMap(table, dungeon.balance, call.id)).summary;
  const list = leaderboardOf(map);
  if (query.player === undefined) return listRanking<BestRun>(call, list, BY_PLAYER);

  const [player, best] = await Promise.all([
    findListedPlayer(table, query.player),
    table.get<Indexed<BestRun>>(bestRunKey(map, query.player)),
  ]);
  if (!player || !best) return { items: [], next: null };
  const rank = await rankOf(table, list, best.listOrder);
  return { items: [{ ...best.summary, name: player.name, rank }], next: null };
});
