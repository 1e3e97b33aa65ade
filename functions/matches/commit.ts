// Storing a match's next version. Nothing here knows of HTTP, so any kind of function can use it.
import { movesOf, type Match, type Revision } from '../../core/engine/match.ts';
import { storyOf } from '../../core/engine/present.ts';
import { statusOf } from '../../core/engine/progress.ts';
import { languagesOf, type Rules } from '../../core/engine/rules.ts';
import { showEvents } from '../../core/engine/sight.ts';
import { queueHooks } from '../live/hook-events.ts';
import { push } from '../live/push.ts';
import { armFirstTimer, checkClock } from '../live/timers.ts';
import type { Invocation } from '../platform/invocation.ts';
import { retrying } from '../platform/retrying.ts';
import type { StoredVersion } from '../platform/telemetry.ts';
import type { Write } from '../platform/writes.ts';
import { ratingWritesFor } from '../ratings/rating-writes.ts';
import { listWritesFor, type Change } from './list-writes.ts';
import type { MatchRef } from './hosted-game.ts';
import { pendingWrite, type PendingWrite } from './pending-write.ts';
import { isStored, MatchStore, type StoredRevision } from './store.ts';

export interface Plan {
  /**
   * The next version, or a stored one if the command has been carried out already. A realignment is
   * stored by itself, and the command is then decided again.
   */
  revision: Revision;
  writes?: Write[] | undefined;
  fingerprint?: string;
}

export type Decide = (latest: StoredRevision, store: MatchStore) => Plan | Promise<Plan>;

/** One match of one game, and how to answer with a version of it. */
export interface Target<Reply> extends MatchRef {
  /** The player who gives the command, and so needs no push. The clock is nobody. */
  actor: string | undefined;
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
  const store = new MatchStore(invocation, target.hosted.game, target.id);
  let attempted: number | undefined;
  return retrying(invocation, async () => {
    let latest = await store.latest();
    // The write that got in the way may be our own, whose reply was lost.
    const rival =
      attempted !== undefined && attempted < latest.entry.version
        ? await store.at(attempted)
        : latest;
    if (rival.isOwn && rival.entry.version === attempted)
      return answerAgain(invocation, target, rival);

    if (target.actor !== undefined) await checkClock(invocation, target, latest);
    let plan = await decide(latest, store);
    while (!isStored(plan.revision) && plan.revision.entry.command.type === 'realign') {
      await storeVersion(invocation, byTheServer(target), latest, { revision: plan.revision });
      latest = await store.latest();
      plan = await decide(latest, store);
    }
    if (!isStored(plan.revision)) {
      attempted = plan.revision.entry.version;
      return storeVersion(invocation, target, latest, plan);
    }
    if (plan.writes?.length) await invocation.table.write(...plan.writes);
    const { version } = latest.entry;
    const isLatest = plan.revision.entry.version === version;
    return isLatest
      ? answerAgain(invocation, target, plan.revision)
      : target.answer(plan.revision, version);
  });
}

/** For a version that is stored already. Its writer may have stopped before it could push. */
export async function answerAgain<Reply>(
  invocation: Invocation,
  target: Target<Reply>,
  revision: Revision,
): Promise<Reply> {
  const reply = await target.answer(revision);
  await push(invocation, target, { previous: undefined, revision });
  return reply;
}

/** Whatever runs the game's rules comes before the write, so a rule that throws stores nothing. */
export async function storeVersion<Reply>(
  invocation: Invocation,
  target: Target<Reply>,
  previous: Revision | undefined,
  { revision, writes = [], fingerprint }: Plan,
): Promise<Reply> {
  const { hosted, id, answer } = target;
  const { game } = hosted;
  const change = { previous, revision };
  const reply = await answer(revision);
  invocation.journal.attempt(reportOf(game, id, change));
  const allWrites = [
    ...listWritesFor(hosted, id, change),
    ...writes,
    ...(await ratingWritesFor(invocation.table, game.name, revision)),
    ...((await hosted.writesFor?.(revision, id, invocation.table)) ?? []),
  ];
  const store = new MatchStore(invocation, game, id);
  const { version } = revision.entry;
  const data = store.pack(revision);
  // Messages go first: a crash then leaves a needless one, and never a missing one.
  const pending = (): PendingWrite => pendingWrite(invocation, version, data);
  await Promise.all([
    armFirstTimer(invocation, target, change, pending),
    queueHooks(invocation, target, revision, pending),
  ]);
  await store.append(version, data, allWrites, fingerprint);
  await push(invocation, target, change);
  return reply;
}

function reportOf(game: Rules, id: string, { previous, revision }: Change): StoredVersion {
  const { entry, match } = revision;
  const status = statusOf(match);
  const isStarted = match.stage.kind === 'started';
  return {
    type: entry.command.type,
    game: game.name,
    match: id,
    version: entry.version,
    status,
    narration: storyOf(showEvents(game, revision, null), languagesOf(game).length > 0),
    counts: {
      MatchesStarted: Number(isStarted && previous?.match.stage.kind !== 'started'),
      MatchesFinished: Number(isStarted && status === 'finished'),
      Moves: movesOf(entry).length,
    },
  };
}
