import { dungeonActions } from '../../api/dungeon.ts';
import { Problem } from '../../api/problem.ts';
import { dungeon } from '../../core/dungeon/game.ts';
import { balanceOf, stateOf } from '../../core/engine/built-in.ts';
import { rulesAt, rulesOf } from '../../core/engine/rules.ts';
import { assertMayWatch } from '../matches/reply.ts';
import { MatchStore } from '../matches/store.ts';
import { handle } from '../platform/handler.ts';
import { loadShortestRoute } from './layout-store.ts';

export default handle(dungeonActions.getScore, async (call) => {
  const latest = await new MatchStore(call, rulesOf(dungeon), call.id).latest();
  assertMayWatch(latest, call.caller.id);
  const run = stateOf(dungeon, latest.match);
  if (!run?.escaped) {
    throw new Problem('match-not-finished', 'The final score comes once the exit is reached.');
  }
  const { score, moves, layout } = run;
  const balance = balanceOf(dungeon, rulesAt(rulesOf(dungeon), latest.match));
  return { score, moves, shortestRoute: await loadShortestRoute(call.table, balance, layout) };
});
