// What kept a player from moving through no fault of theirs, noted for the clock to find. It is kept
// beside the match, since a version would make the next move stale.
import { rulesAt } from '../../core/engine/find-rules.ts';
import type { Seat } from '../../core/engine/game.ts';
import { isOffered } from '../../core/engine/listed-moves.ts';
import { movesOf, type Change, type PlayedMove, type Revision } from '../../core/engine/match.ts';
import { seatsToAct } from '../../core/engine/progress.ts';
import { setMark } from '../live/marks.ts';
import type { Invocation } from '../platform/invocation.ts';
import { ascending, type Key } from '../platform/keys.ts';
import { put } from '../platform/writes.ts';
import { isOwnHold, type ClockHold } from './clock-hold.ts';
import { setbacksOf, versionKey } from './match-keys.ts';
import type { MatchStore } from './store.ts';

const RULES_MISSING = 'rules-missing';
const VERSIONS_AT_ONCE = 10;

/** The latest of its kind. Its sort key is the seat whose move failed, or `RULES_MISSING`. */
interface Setback extends Key {
  /** The match's latest version at the time. */
  version: number;
}

interface Setbacks {
  /** The seats to act whose last try in this turn failed. */
  failedSeats: Seat[];
  /** The seats whose move arrived in time, and is still being played. */
  movingSeats: Seat[];
  /** The seats whose function died in such a move, in this turn. */
  cutOffSeats: Seat[];
  /** The seats in whose turn the rules were found missing, and that have not had their time back. */
  lockedOutSeats: Seat[];
}

type Ending = (change: Change, seat: Seat) => boolean;

/** Only a move that the game offered counts, or a losing player could void the match with an odd one. */
export async function noteFailedMove(
  invocation: Invocation,
  store: MatchStore,
  latest: Revision,
  { seat, move }: PlayedMove,
): Promise<void> {
  const { match } = latest;
  const choice = { match, seat, now: invocation.now };
  if (seatsToAct(match).includes(seat) && isOffered(rulesAt(store.game, match), move, choice)) {
    const key = { pk: setbacksOf(store.game.name, store.id), sk: String(seat) };
    await invocation.table.write(put<Setback>({ ...key, version: latest.change.version }));
  }
}

/** Also marks the version, since a move reads no notes, and must still repay a bank. */
export async function noteMissingRules(
  { table, journal, now }: Invocation,
  game: string,
  id: string,
  version: number,
): Promise<void> {
  const mark = setMark(versionKey(game, id, version), 'rulesMissingAt', now);
  await journal.tolerate('timer', table.write(mark));
  await table.write(put<Setback>({ pk: setbacksOf(game, id), sk: RULES_MISSING, version }));
}

export async function loadSetbacks(
  invocation: Invocation,
  store: MatchStore,
  latest: Revision,
): Promise<Setbacks> {
  const setbacks: Setbacks = {
    failedSeats: [],
    movingSeats: [],
    cutOffSeats: [],
    lockedOutSeats: [],
  };
  const toAct = seatsToAct(latest.match);
  if (toAct.length === 0) return setbacks;
  const partition = setbacksOf(store.game.name, store.id);
  for await (const item of invocation.table.query<Setback | ClockHold>({ partition })) {
    const stands = async (seat: Seat, isEndedBy?: Ending): Promise<boolean> =>
      toAct.includes(seat) && !(await hasLapsed(store, seat, item.version, isEndedBy));
    if ('until' in item) {
      // A move is not held up by its own note.
      if (isOwnHold(item, invocation)) continue;
      if (item.until > Date.now()) setbacks.movingSeats.push(item.seat);
      else if (await stands(item.seat)) setbacks.cutOffSeats.push(item.seat);
    } else if (item.sk === RULES_MISSING) {
      for (const seat of toAct)
        if (await stands(seat, isExtensionFor)) setbacks.lockedOutSeats.push(seat);
    } else if (await stands(Number(item.sk), isMoveOf)) setbacks.failedSeats.push(Number(item.sk));
  }
  return setbacks;
}

/** Whether, since that version, the seat has begun another turn or a change has ended the setback. */
async function hasLapsed(
  store: MatchStore,
  seat: Seat,
  version: number,
  isEndedBy?: Ending,
): Promise<boolean> {
  for await (const { revision } of store.history(ascending(version), VERSIONS_AT_ONCE)) {
    const { change } = revision;
    if (isEndedBy?.(change, seat) || change.newTurns?.includes(seat)) return true;
  }
  return false;
}

function isMoveOf(change: Change, seat: Seat): boolean {
  return change.sameAs === undefined && movesOf(change).some((played) => played.seat === seat);
}

function isExtensionFor({ command }: Change, seat: Seat): boolean {
  return command.type === 'extend' && command.seats.includes(seat);
}
