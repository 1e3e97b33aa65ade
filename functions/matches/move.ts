import { moveAction, type MoveBody } from '../../api/match-actions.ts';
import { seatToMoveFor } from '../../core/engine/commands.ts';
import { rulesAt } from '../../core/engine/find-rules.ts';
import { GameError } from '../../core/engine/game-error.ts';
import { noSeat } from '../../core/engine/leave.ts';
import { parseMove } from '../../core/engine/listed-moves.ts';
import { playersOf, type Revision } from '../../core/engine/match.ts';
import { viewerOf } from '../../core/engine/progress.ts';
import { RuleError, within } from '../../core/engine/rule-error.ts';
import { handle, type Call } from '../platform/handler.ts';
import type { Key } from '../platform/keys.ts';
import { holdClock, releaseClock } from './clock-hold.ts';
import { commit } from './commit.ts';
import { judgeMove } from './late-move.ts';
import { startMemoryWatch } from './memory-watch.ts';
import { planCommand } from './next-version.ts';
import type { GameLambda } from './served-game.ts';
import { moveCommand } from './move-command.ts';
import { targetOf } from './reply.ts';
import { noteFailedMove } from './setbacks.ts';
import { assertCurrent } from './staleness.ts';
import type { MatchStore } from './store.ts';

/** How far a request has come, in case the rules then fail. */
interface Attempt extends MoveBody {
  store: MatchStore;
  latest: Revision;
}

const move: GameLambda = (served) => {
  startMemoryWatch();
  return handle(moveAction(served), async (call) => {
    const { body } = call;
    const player = call.caller.id;
    let attempt: Attempt | undefined;
    let hold: Key | undefined;
    try {
      return await commit(
        call,
        targetOf(call, served, { seat: body.seat }),
        async (latest, store) => {
          const { match } = latest;
          // A stranger is refused as one, whatever version they name.
          if (!playersOf(match).includes(player)) throw noSeat();
          attempt = { ...body, store, latest };
          hold ??= await holdClock(call, store, latest, player);
          attempt.move = await readMove(call, store, latest);
          const sent = { ...body, player, move: attempt.move };
          const verdict = await judgeMove(store, latest, sent);
          if ('repeatOf' in verdict) return { revision: verdict.repeatOf };

          const seat = (attempt.seat = seatToMoveFor(match, player, verdict.seat));
          const command = await moveCommand(call, served, match, { seat, move: sent.move });
          const plan = await planCommand(call, store, latest, { command });
          // A move out of turn must name the current version, or a repeat of it would be played twice.
          const { command: planned, sameAs } = plan.revision.change;
          if (planned === command && sameAs !== undefined) assertCurrent(latest, body.version);
          return plan;
        },
      );
    } catch (error) {
      if (error instanceof GameError && attempt) await noteFailure(call, attempt);
      throw error;
    } finally {
      if (hold) await releaseClock(call, hold);
    }
  });
};

export default move;

async function readMove(
  { body, caller, now }: Call<MoveBody>,
  store: MatchStore,
  latest: Revision,
): Promise<unknown> {
  const rules = rulesAt(store.game, latest.match);
  try {
    return within('move', () => parseMove(rules, body.move));
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    const { match } = body.version < latest.change.version ? await store.at(body.version) : latest;
    const seat = viewerOf(match, caller.id, body.seat);
    if (seat === null) throw error;
    return within('move', () => parseMove(rules, body.move, { match, seat, now }));
  }
}

async function noteFailure(call: Call, { store, latest, move, ...sent }: Attempt): Promise<void> {
  const seat = viewerOf(latest.match, call.caller.id, sent.seat);
  if (seat === null) return;
  await call.journal.tolerate('rules', noteFailedMove(call, store, latest, { seat, move }));
}
