import { dungeonActions } from '../../api/dungeon.ts';
import { Problem } from '../../api/problem.ts';
import { dungeon } from '../../core/dungeon/game.ts';
import { handle } from '../platform/handler.ts';
import { MatchStore } from '../platform/matches/store.ts';
import { loadShortestRoute } from './layout-store.ts';

export default handle(dungeonActions.getScore, async (call) => {
  const { stage } = (await new MatchStore(call, dungeon).latest()).match;
  if (stage.kind !== 'started' || !stage.state.escaped) {
    throw new Problem('match-not-finished', 'The final score comes once the exit is reached.');
  }
  const { score, moves, layout } = stage.state;
  return { score, moves, shortestRoute: await loadShortestRoute(call.table, layout) };
});
