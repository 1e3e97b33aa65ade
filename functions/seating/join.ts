import { parseEntry } from '../../api/game-api.ts';
import { joinAction, type EntryBody } from '../../api/seating-actions.ts';
import { isSameJson } from '../../core/engine/json.ts';
import { invalidInput } from '../../core/engine/rule-error.ts';
import { rulesAt } from '../../core/engine/rules.ts';
import { parseInput } from '../../core/engine/validation/parse-input.ts';
import type { GameLambda, HostedGame } from '../matches/hosted-game.ts';
import { targetOf } from '../matches/reply.ts';
import { handle } from '../platform/handler.ts';
import { withCurrentCaller } from '../players/caller.ts';
import { commitOnce } from './commit-once.ts';
import { loadOwnEntry } from './entries.ts';
import { findSeating, takeSeat } from './take-seat.ts';

const join: GameLambda = (hosted) =>
  handle(joinAction(hosted), async (request) => {
    const call = await withCurrentCaller(request);
    const { game } = hosted;
    const sent = entryIn(hosted, call.body);
    return commitOnce(call, targetOf(call, hosted), async (latest, store) => {
      const first = await findSeating(call, store, latest);
      if (first) return { revision: first };
      const { match } = latest;
      return takeSeat(call, hosted, latest, () =>
        loadOwnEntry(call, hosted, rulesAt(game, match), parseEntry(game, match, sent)),
      );
    });
  });

export default join;

function entryIn({ game, takesBareEntry }: HostedGame, { entry, ...bare }: EntryBody): unknown {
  if (!takesBareEntry || !game.schemas.entry) return entry;
  if (entry === undefined) return parseInput(game.schemas.entry, bare);
  if (Object.keys(bare).length === 0 || isSameJson(bare, entry)) return entry;
  throw invalidInput([{ path: 'entry', message: 'Contradicts the rest of the body.' }]);
}
