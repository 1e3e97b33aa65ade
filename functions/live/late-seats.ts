// A worker's look at a match's clock: it stores what is due, and says when to look again.
import { Clock } from '../../core/engine/clock.ts';
import { findRules, RulesMissing } from '../../core/engine/find-rules.ts';
import { GameError } from '../../core/engine/game-error.ts';
import type { Revision } from '../../core/engine/match.ts';
import type { Rules } from '../../core/engine/rules.ts';
import { byTheServer, commit } from '../matches/commit.ts';
import { byTheClock, GRACE_MS, realignment } from '../matches/next-version.ts';
import type { MatchRef } from '../matches/served-game.ts';
import { noteMissingRules } from '../matches/setbacks.ts';
import { MatchStore, type StoredRevision } from '../matches/store.ts';
import type { Invocation } from '../platform/invocation.ts';
import { MAX_DELAY_SECONDS } from '../platform/queue-names.ts';
import { nextLook, SCHEDULER_SLACK_MS } from './timers.ts';

const FIRST_WAIT_FOR_RULES_MS = 5000;

interface NextLook {
  deadline: number;
  at: number;
  /** Of the chain that is to go on. */
  generation: number | undefined;
}

/** Undefined if no clock runs any more. */
export async function attendToClock(
  invocation: Invocation,
  target: MatchRef,
  isScheduled: boolean,
): Promise<NextLook | undefined> {
  const { game } = target.served;
  const store = new MatchStore(invocation, game, target.id);
  const latest = await store.findLatest();
  if (!latest) return undefined;
  let { match } = latest;
  if (!findRules(game, match)) return waitForRules(invocation, store, latest);

  const graceMs = isScheduled ? SCHEDULER_SLACK_MS : GRACE_MS;
  const isLate = (): boolean => Clock.of(match).lateSeats(Date.now()).length > 0;
  // A version for each seat, as if each had moved.
  for (
    let isDue = isLate() || tryRealignment(game, latest) !== undefined;
    isDue;
    isDue = isLate()
  ) {
    match = await commit(invocation, byTheServer(target), async (current) => ({
      revision:
        tryRealignment(game, current) ?? (await byTheClock(invocation, store, current, graceMs)),
    }));
  }
  const deadline = Clock.of(match).nextDeadline;
  if (deadline === undefined) return undefined;
  return {
    deadline,
    at: nextLook(match, deadline, invocation.now),
    generation: match.wakeUp?.generation,
  };
}

export async function realign(invocation: Invocation, target: MatchRef): Promise<void> {
  await commit(invocation, byTheServer(target), (latest) => ({
    revision: tryRealignment(target.served.game, latest) ?? latest,
  }));
}

/** Each wait is as long as all before it, up to a queue's longest delay. */
async function waitForRules(
  invocation: Invocation,
  store: MatchStore,
  { change, match }: Revision,
): Promise<NextLook | undefined> {
  const deadline = Clock.of(match).nextDeadline;
  if (deadline === undefined) return undefined;
  const now = Date.now();
  const error = new RulesMissing(store.game.name, match);
  invocation.journal.mishap = { step: 'rules', error };
  await noteMissingRules(invocation, store.game.name, store.id, change.version);
  const waitMs = Math.max(FIRST_WAIT_FOR_RULES_MS, now - deadline);
  const at =
    deadline > now
      ? nextLook(match, deadline, invocation.now)
      : now + Math.min(waitMs, MAX_DELAY_SECONDS * 1000);
  return { deadline, at, generation: match.wakeUp?.generation };
}

/** Rules that fail here fail again in the timeout, which then makes the match void. */
function tryRealignment(game: Rules, latest: StoredRevision): Revision | undefined {
  try {
    return realignment(game, latest, Date.now());
  } catch (error) {
    if (error instanceof GameError) return undefined;
    throw error;
  }
}
