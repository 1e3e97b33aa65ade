import { parseEntry } from '../../api/game-api.ts';
import { joinAction } from '../../api/seating-actions.ts';
import { commitOnce } from '../matches/commit-once.ts';
import { targetOf } from '../matches/reply.ts';
import type { GameLambda } from '../matches/served-game.ts';
import { handle } from '../platform/handler.ts';
import { withCurrentCaller } from '../players/caller.ts';
import { loadEntry, sentWith } from './entries.ts';
import { findSeating, takeSeat } from './take-seat.ts';

const join: GameLambda = (served) =>
  handle(joinAction(served), async (request) => {
    const call = await withCurrentCaller(request);
    return commitOnce(call, targetOf(call, served), async (latest, store) => {
      const first = await findSeating(call, store, latest);
      if (first) return { revision: first };
      return takeSeat(call, served, store, latest, async (loader, rules) => ({
        entry: await loadEntry(loader, rules, parseEntry(served, rules, call.body.entry)),
        sent: sentWith(call, served)?.entries,
      }));
    });
  });

export default join;
