import { beginAction } from '../../api/seating-actions.ts';
import { runCommand } from '../../core/engine/commands.ts';
import { rulesAt } from '../../core/engine/find-rules.ts';
import { partsOf } from '../../core/engine/input.ts';
import type { Match } from '../../core/engine/match.ts';
import { freeSeatsOf } from '../../core/engine/progress.ts';
import { invalidInput } from '../../core/engine/rule-error.ts';
import { hasBot } from '../../core/engine/rules.ts';
import { assertHasLevel } from '../../core/engine/seat-plan.ts';
import { assertIsHost, withBots } from '../../core/engine/seating.ts';
import { entriesOf } from '../../core/metagame/seats.ts';
import { commit } from '../matches/commit.ts';
import type { GameLambda, ServedGame } from '../matches/served-game.ts';
import { targetOf } from '../matches/reply.ts';
import { handle } from '../platform/handler.ts';

const begin: GameLambda = (served) =>
  handle(beginAction(served), (call) =>
    commit(call, targetOf(call, served), (latest) => {
      const player = call.caller.id;
      assertIsHost(latest.match, player);
      // A repeat, or a guest took the last seat first: either way the host has what they asked for.
      if (latest.match.stage.kind === 'started') return { revision: latest };
      const { fillWithBots, botLevel } = call.body;
      assertHasLevel(rulesAt(served.game, latest.match), botLevel);
      const bots = fillWithBots ? botsToFill(served, latest.match) : [];
      return {
        revision: runCommand(
          served.game,
          latest,
          { type: 'begin', player, bots, botLevel },
          call.now,
        ),
      };
    }),
  );

export default begin;

/** An entry for each free seat. */
function botsToFill(served: ServedGame, match: Match): unknown[] {
  const { stage, seats } = match;
  const rules = rulesAt(served.game, match);
  if (!hasBot(rules))
    throw invalidInput([{ path: 'fillWithBots', message: 'This game has no bot.' }]);
  if (stage.kind !== 'waiting') return [];
  const filled = withBots(seats, freeSeatsOf(rules, match, stage));
  const { entries } = partsOf(rules, stage.input);
  return entriesOf(served, rules, filled, entries).slice(seats.length);
}
