// A command on a running match, whose rules may have changed, broken or gone since it was stored.
import { Clock } from '../../core/engine/clock.ts';
import { agreesWithRules, runCommand } from '../../core/engine/commands.ts';
import { findRules, rulesAt } from '../../core/engine/find-rules.ts';
import { GameError } from '../../core/engine/game-error.ts';
import { seatsOf, type Command, type Extension, type Revision } from '../../core/engine/match.ts';
import { assertPlayable } from '../../core/engine/playable.ts';
import type { Rules } from '../../core/engine/rules.ts';
import { timeoutOf } from '../../core/engine/timeout.ts';
import type { Invocation } from '../platform/invocation.ts';
import { ClockHeld } from './clock-hold.ts';
import type { Plan } from './commit.ts';
import { loadSetbacks } from './setbacks.ts';
import type { MatchStore, StoredRevision } from './store.ts';
import { titleOf } from './titles.ts';

/** A timeout that is later than this means an outage. */
export const GRACE_MS = 10_000;

/** The version of a move or an offer, or one that must come first. */
export async function planCommand(
  invocation: Invocation,
  store: MatchStore,
  latest: StoredRevision,
  { command, earlier }: { command: Command; earlier?: Revision | undefined },
): Promise<Plan> {
  const { game } = store;
  const now = Math.max(invocation.now, latest.change.at);
  const clock = Clock.of(latest.match);
  if (clock.flaggedSeats(now).length > 0) {
    return { revision: await byTheClock(invocation, store, latest, GRACE_MS), comesFirst: true };
  }
  // A limit can wait for its deadline to be repaid, but a move would keep what a bank has lost.
  if (latest.marks.rulesMissingAt !== undefined && clock.state?.banks) {
    const repayment = { type: 'extend', seats: clock.timedSeats(), inFull: true } as const;
    if (repayment.seats.length > 0)
      return { revision: runCommand(game, latest, repayment, now), comesFirst: true };
  }
  const revision = game.timed(() => {
    const next = realignment(game, latest, now) ?? runCommand(game, latest, command, now, earlier);
    // The title is remembered. Asking under this time limit spares `pack` a second one, and its thread.
    titleOf(game, next.match);
    return next;
  });
  return { revision };
}

/** A seat whose deadline has passed is timed out, unless the server is to blame. */
export async function byTheClock(
  invocation: Invocation,
  store: MatchStore,
  latest: StoredRevision,
  graceMs: number,
): Promise<Revision> {
  const { game } = store;
  const { change, match } = latest;
  const now = Math.max(Date.now(), change.at);
  const clock = Clock.of(match);
  const late = clock.lateSeats(now);
  const [seat] = late;
  if (seat === undefined) return latest;

  const setbacks = await loadSetbacks(invocation, store, latest);
  const { failedSeats, movingSeats, cutOffSeats, lockedOutSeats } = setbacks;
  if (late.some((other) => movingSeats.includes(other))) throw new ClockHeld();
  const extend = (extension: Extension): Revision =>
    runCommand(game, latest, { type: 'extend', ...extension }, now);
  const lockedOut = clock.timedSeats().filter((other) => lockedOutSeats.includes(other));
  if (late.some((other) => lockedOut.includes(other)))
    return extend({ seats: lockedOut, inFull: true });
  if (change.madeBy) return extend({ seats: late });
  const extensible = clock.extensibleSeats(now);
  const isOutage =
    clock.extensibleSeats(now - graceMs).length > 0 ||
    extensible.some((other) => cutOffSeats.includes(other));
  if (isOutage) return extend({ seats: extensible });
  return unlessVoid(invocation, store, latest, {
    command: timeoutOf(rulesAt(game, match), match, seat, now),
    now,
    hasFailed: late.some((other) => failedSeats.includes(other)),
  });
}

/** A version that brings the stored facts into line with the rules, if they disagree. */
export function realignment(
  game: Rules,
  latest: StoredRevision,
  now: number,
): Revision | undefined {
  // Rules that are not pure might never agree.
  const isDone = latest.isOwn && latest.change.command.type === 'realign';
  if (isDone || agreesWithRules(game, latest)) return undefined;
  return runCommand(game, latest, { type: 'realign' }, now);
}

export async function versionAfterLeave(
  invocation: Invocation,
  store: MatchStore,
  latest: StoredRevision,
  player: string,
): Promise<Revision> {
  const { failedSeats, movingSeats } = await loadSetbacks(invocation, store, latest);
  const now = Date.now();
  // That move would have to follow this version, by when its bank is empty.
  const flagged = Clock.of(latest.match).flaggedSeats(now);
  if (flagged.some((seat) => movingSeats.includes(seat))) throw new ClockHeld();
  const hasFailed = seatsOf(latest.match, player).some((seat) => failedSeats.includes(seat));
  const command = { type: 'leave', player } as const;
  return unlessVoid(invocation, store, latest, { command, now, hasFailed });
}

/**
 * For a leave or a timeout, which must always work. If the rules are to blame for it, or fail in it,
 * the match ends as void instead.
 */
function unlessVoid(
  { journal }: Invocation,
  store: MatchStore,
  latest: StoredRevision,
  { command, now, hasFailed }: { command: Command; now: number; hasFailed: boolean },
): Revision {
  const { game } = store;
  const rules = findRules(game, latest.match);
  const cause = rules ? 'rules-failed' : 'rules-missing';
  const voided = (): Revision => runCommand(game, latest, { type: 'void', cause }, now);
  if (!rules) return voided();
  try {
    const revision = rules.timed(() => {
      const realigned = realignment(game, latest, now);
      if (realigned) return realigned;
      if (hasFailed) return voided();
      // A player who could not even see the match is not to blame for giving it up.
      assertPlayable(rules, latest, now);
      return runCommand(game, latest, command, now);
    });
    // Throws if the rules have made it too large.
    store.pack(revision);
    return revision;
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    journal.mishap = { step: 'rules', error };
    return voided();
  }
}
