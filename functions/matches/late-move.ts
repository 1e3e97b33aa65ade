// A move that names an earlier version is a repeat, a simultaneous move that still stands, or stale.
import type { MoveBody } from '../../api/match-actions.ts';
import { Problem } from '../../api/problem.ts';
import type { Seat } from '../../core/engine/game.ts';
import { isSameJson } from '../../core/engine/json.ts';
import { type Phase, type Revision } from '../../core/engine/match.ts';
import { seatsToAct, statusOf, viewerOf } from '../../core/engine/progress.ts';
import type { MatchStore } from './store.ts';

interface SentMove extends MoveBody {
  player: string;
}

type Verdict = { repeatOf: Revision } | { seat: Seat };

/** Whether nothing that bears on a move has happened since the version on which it was chosen. */
export function isCurrent({ change }: Revision, { version }: MoveBody): boolean {
  return version <= change.version && version >= (change.sameAs ?? change.version);
}

/** Throws `stale-version` if it is neither of the first two. */
export async function judgeLateMove(
  store: MatchStore,
  latest: Revision,
  sent: SentMove,
): Promise<Verdict> {
  const { version } = sent;
  const currentVersion = latest.change.version;
  if (version < currentVersion) {
    const verdict = phaseOf(latest)
      ? await judgeWithinPhase(store, latest, sent)
      : asRepeat(await nextChangeAfter(store, version), sent);
    if (verdict) return verdict;
  }
  const detail = `This move was chosen on version ${version}, and the match is at version ${currentVersion}. Read the match and choose again.`;
  throw new Problem('stale-version', detail, { currentVersion });
}

async function judgeWithinPhase(
  store: MatchStore,
  latest: Revision,
  sent: SentMove,
): Promise<Verdict | undefined> {
  const chosenOn = await store.at(sent.version);
  const seat = viewerOf(chosenOn.match, sent.player, sent.seat);
  if (seat === null || !seatsToAct(chosenOn.match).includes(seat)) return undefined;
  const isSamePhase = (revision: Revision): boolean =>
    (phaseOf(revision)?.since ?? 0) <= sent.version;

  if (lastMoveOf(latest, seat) <= sent.version) {
    return isSamePhase(latest) && statusOf(latest.match) === 'active' ? { seat } : undefined;
  }
  const before = await lastBeforeNextMove(store, chosenOn, latest, seat);
  return isSamePhase(before)
    ? asRepeat(await store.at(before.change.version + 1), { ...sent, seat })
    : undefined;
}

/** For a version that is not current, so that there is one. */
async function nextChangeAfter(store: MatchStore, version: number): Promise<Revision> {
  const next = await store.at(version + 1);
  return next.change.sameAs === undefined ? next : nextChangeAfter(store, version + 1);
}

/** By halving, so that an old version in a long match costs a few reads and not thousands. */
async function lastBeforeNextMove(
  store: MatchStore,
  from: Revision,
  latest: Revision,
  seat: Seat,
): Promise<Revision> {
  let unmoved = from;
  let movedAt = lastMoveOf(latest, seat);
  while (movedAt - unmoved.change.version > 1) {
    const middle = await store.at(Math.floor((unmoved.change.version + movedAt) / 2));
    if (lastMoveOf(middle, seat) > from.change.version) movedAt = lastMoveOf(middle, seat);
    else unmoved = middle;
  }
  return unmoved;
}

function asRepeat(revision: Revision, sent: SentMove): Verdict | undefined {
  const { command } = revision.change;
  if (command.type !== 'move' || command.seat !== (sent.seat ?? command.seat)) return undefined;
  const isOwn = revision.match.seats[command.seat]?.player === sent.player;
  return isOwn && isSameJson(command.move, sent.move) ? { repeatOf: revision } : undefined;
}

function phaseOf({ match: { stage } }: Revision): Phase | undefined {
  return stage.kind === 'started' ? stage.phase : undefined;
}

function lastMoveOf(revision: Revision, seat: Seat): number {
  return phaseOf(revision)?.movedAt[seat] ?? 0;
}
