// Storing a match's next version. Nothing here knows of HTTP, so any kind of function can use it.
import { hasEver, languagesOf } from '../../core/engine/features.ts';
import { GameError } from '../../core/engine/game-error.ts';
import { movesOf, type Match, type Revision } from '../../core/engine/match.ts';
import { storyOf } from '../../core/engine/story.ts';
import { statusOf } from '../../core/engine/progress.ts';
import type { Rules } from '../../core/engine/rules.ts';
import { showEvents } from '../../core/engine/sight.ts';
import { afterBotsThought } from '../../core/engine/turns.ts';
import { needsSettling } from '../../core/metagame/metagame.ts';
import { queueHooks } from '../live/hook-events.ts';
import { marksAt } from '../live/marks.ts';
import { marksFor, push, type PushTarget } from '../live/push.ts';
import { checkClock, planWakeUp, startChain } from '../live/timers.ts';
import type { Invocation } from '../platform/invocation.ts';
import { hasTimeForAttempt, retrying } from '../platform/retrying.ts';
import { isInvalidWrite, WriteRejected } from '../platform/storage-errors.ts';
import type { StoredVersion } from '../platform/telemetry.ts';
import type { Write } from '../platform/writes.ts';
import { ratingWritesFor } from '../ratings/rating-writes.ts';
import { afterHolds } from './clock-hold.ts';
import { expiryOf } from './expiry.ts';
import { notingFailure } from './last-failure.ts';
import { listWritesFor, type Transition } from './list-writes.ts';
import type { MatchRef, MetagameTransaction } from './served-game.ts';
import { pendingWrite, type PendingWrite } from './pending-write.ts';
import { isStored, MatchStore, type Sent, type StoredRevision } from './store.ts';

const MAX_TRANSACTION_ITEMS = 100;

export interface Plan {
  /** The next version, or a stored one if the command has been carried out already. */
  revision: Revision;
  /** The version is not the command's. It is stored first, and the command is then decided again. */
  comesFirst?: true;
  writes?: Write[] | undefined;
  fingerprint?: string;
  sent?: Sent | undefined;
  /** The metagame's transaction, which is stored together with the version. */
  transaction?: MetagameTransaction | undefined;
}

export type Decide = (latest: StoredRevision, store: MatchStore) => Plan | Promise<Plan>;

/** One match of one game, and how to answer with a version of it. */
export interface Target<Reply> extends PushTarget {
  /** `currentVersion` is given if the match has moved on since. */
  answer: (revision: Revision, currentVersion?: number) => Promise<Reply>;
}

/** For a command that no player gives. It answers with the match. */
export function byTheServer(match: MatchRef): Target<Match> {
  return { ...match, actor: undefined, answer: (revision) => Promise.resolve(revision.match) };
}

/** Reads the match, decides and writes; and all of that again whenever another writer came first. */
export function commit<Reply>(
  invocation: Invocation,
  target: Target<Reply>,
  decide: Decide,
): Promise<Reply> {
  const store = new MatchStore(invocation, target.served.game, target.id);
  let attempted: number | undefined;
  const attempt = async (read?: StoredRevision): Promise<Reply> => {
    let latest = read ?? (await store.latest());
    // The write that got in the way may be our own, whose reply was lost.
    const rival =
      attempted !== undefined && attempted < latest.change.version
        ? await store.at(attempted)
        : latest;
    if (rival.isOwn && rival.change.version === attempted)
      return answerAgain(invocation, target, rival);

    if (target.actor !== undefined) await checkClock(invocation, target, latest);
    let plan = await decide(latest, store);
    while (comesFirst(plan)) {
      await storeVersion(invocation, byTheServer(target), latest, { revision: plan.revision });
      latest = await store.latest();
      plan = await decide(latest, store);
    }
    if (!isStored(plan.revision)) {
      attempted = plan.revision.change.version;
      return storeVersion(invocation, target, latest, plan).catch(async (error: unknown) =>
        attempt(await afterInterruptions(invocation, store, plan.revision, error)),
      );
    }
    if (plan.writes?.length) await invocation.table.write(...plan.writes);
    const { version } = latest.change;
    const isLatest = plan.revision.change.version === version;
    return isLatest
      ? answerAgain(invocation, target, plan.revision)
      : target.answer(plan.revision, version);
  };
  return notingFailure(invocation, target, () =>
    retrying(invocation, () => afterHolds(invocation, () => attempt())),
  );
}

function comesFirst({ revision, ...plan }: Plan): boolean {
  return !isStored(revision) && (plan.comesFirst ?? revision.change.command.type === 'realign');
}

/**
 * Interruptions must not use up a move's tries. So if a write has lost only to them, and is not one
 * itself, this gives the latest version for a further try at once. Otherwise it throws the error.
 */
async function afterInterruptions(
  invocation: Invocation,
  store: MatchStore,
  { change }: Revision,
  error: unknown,
): Promise<StoredRevision> {
  const { game } = store;
  const isBeaten = error instanceof WriteRejected && error.reason !== 'throttled';
  const mayBeInterrupted = game.outOfTurn !== undefined || hasEver(game, 'offers');
  if (!isBeaten || !mayBeInterrupted || change.sameAs !== undefined) throw error;
  if (!hasTimeForAttempt(invocation)) throw error;
  const latest = await store.latest();
  const { version, sameAs = version } = latest.change;
  if (sameAs < change.version && change.version <= version) return latest;
  throw error;
}

/** For a version that is stored already. Its writer may have stopped before it could push. */
export async function answerAgain<Reply>(
  invocation: Invocation,
  target: Target<Reply>,
  revision: Revision,
): Promise<Reply> {
  const reply = await target.answer(revision);
  const marks = isStored(revision) ? marksAt(Date.now(), revision.marks) : {};
  await push(invocation, target, { previous: undefined, revision }, marks);
  return reply;
}

/** Whatever runs the game's rules comes before the write, so a rule that throws stores nothing. */
export async function storeVersion<Reply>(
  invocation: Invocation,
  target: Target<Reply>,
  previous: Revision | undefined,
  { revision: planned, writes = [], fingerprint, sent, transaction }: Plan,
): Promise<Reply> {
  const revision = afterBotsThought(planned, Date.now() - planned.change.at);
  const { served, id, answer } = target;
  const { game } = served;
  const transition = { previous, revision };
  const reply = await answer(revision);
  invocation.journal.attempt(reportOf(game, id, transition));
  const store = new MatchStore(invocation, game, id);
  const { version } = revision.change;
  const { revision: stored, chain } = planWakeUp(invocation, game, transition);
  const data = store.pack(stored, sent);
  const allWrites = [
    ...listWritesFor(served, id, transition),
    ...writes,
    ...(await ratingWritesFor(invocation.table, game.name, revision)),
    ...(await metagameWrites(invocation, target, revision, transaction)),
  ];
  if (allWrites.length >= MAX_TRANSACTION_ITEMS) {
    throw new GameError(
      game.name,
      'its metagame uses too many records to fit beside this many seats and invitations.',
    );
  }
  // Messages go first: a crash then leaves a needless one, and never a missing one.
  const pending = (): PendingWrite => pendingWrite(invocation, version, data);
  await Promise.all([
    chain && startChain(invocation, target, chain, pending()),
    queueHooks(invocation, target, revision, pending),
  ]);
  const marks = marksFor(target, transition);
  const attributes = { fingerprint, ...marks, ...expiryOf(invocation, game.name, id, revision) };
  await store.append(version, data, allWrites, attributes).catch((error: unknown) => {
    const { journal } = invocation;
    const { match } = revision;
    const isEnding = previous && statusOf(match) === 'finished';
    const wasSettling = isEnding && served.metagame && needsSettling(served.metagame, match);
    if (!wasSettling || journal.mishap?.step === 'settle' || !isInvalidWrite(error)) throw error;
    // Such as a set of counters that has outgrown its item. The next try leaves `settle` for later.
    journal.mishap = { step: 'settle', error };
    throw new WriteRejected('conflict', error);
  });
  await push(invocation, target, transition, marks);
  return reply;
}

async function metagameWrites(
  invocation: Invocation,
  { served, id, actor }: Target<unknown>,
  revision: Revision,
  transaction: MetagameTransaction | undefined,
): Promise<Write[]> {
  const ending = statusOf(revision.match) === 'finished' && { id, revision };
  if (!ending) return transaction?.writes() ?? [];
  return (
    (transaction ?? served.openTransaction?.(invocation, { caller: actor }))?.writes(ending) ?? []
  );
}

function reportOf(game: Rules, id: string, { previous, revision }: Transition): StoredVersion {
  const { change, match } = revision;
  const status = statusOf(match);
  const isStarted = match.stage.kind === 'started';
  return {
    type: change.command.type,
    game: game.name,
    match: id,
    version: change.version,
    status,
    narration: storyOf(showEvents(game, revision, null), languagesOf(game).length > 0),
    counts: {
      MatchesStarted: Number(isStarted && previous?.match.stage.kind !== 'started'),
      MatchesFinished: Number(isStarted && status === 'finished'),
      Moves: movesOf(change).length,
    },
  };
}
