import type { MatchSummary } from '../../api/match-shapes.ts';
import { playerActions } from '../../api/players.ts';
import { handle } from '../platform/handler.ts';
import { matchesOf } from '../platform/matches/store.ts';
import { newestFirst, takePage } from '../platform/paging.ts';

// Filtered on reading: a second list a game would add a write to every start and finish.
export default handle(playerActions.listMatches, (call) => {
  const { game } = call.query;
  const partition = matchesOf(call.caller.id);
  const keep = game && ((match: MatchSummary) => match.game === game);
  return takePage(call, `${partition}?${game ?? ''}`, newestFirst(call, partition, keep));
});
