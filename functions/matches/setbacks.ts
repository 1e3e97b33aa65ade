// What kept a player from moving through no fault of theirs, noted for the clock to find. It is kept
// beside the match, since a version would make the next move stale.
import { rulesAt } from '../../core/engine/find-rules.ts';
import type { Seat } from '../../core/engine/game.ts';
import { isOffered } from '../../core/engine/listed-moves.ts';
import { movesOf, type PlayedMove, type Revision } from '../../core/engine/match.ts';
import { seatsToAct } from '../../core/engine/progress.ts';
import type { Invocation } from '../platform/invocation.ts';
import { ascending, type Key } from '../platform/keys.ts';
import { put } from '../platform/writes.ts';
import { isHolding, type ClockHold } from './clock-hold.ts';
import { setbacksOf } from './match-keys.ts';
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
  /** The rules have been found missing since the latest version. */
  wereRulesMissing: boolean;
}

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

export function noteMissingRules(
  { table }: Invocation,
  game: string,
  id: string,
  version: number,
): Promise<void> {
  return table.write(put<Setback>({ pk: setbacksOf(game, id), sk: RULES_MISSING, version }));
}

export async function loadSetbacks(
  invocation: Invocation,
  store: MatchStore,
  latest: Revision,
): Promise<Setbacks> {
  const setbacks: Setbacks = { failedSeats: [], movingSeats: [], wereRulesMissing: false };
  const toAct = seatsToAct(latest.match);
  if (toAct.length === 0) return setbacks;
  const partition = setbacksOf(store.game.name, store.id);
  for await (const item of invocation.table.query<Setback | ClockHold>({ partition })) {
    if ('until' in item) {
      if (isHolding(item, invocation)) setbacks.movingSeats.push(item.seat);
      continue;
    }
    const { sk, version } = item;
    const seat = Number(sk);
    if (sk === RULES_MISSING) setbacks.wereRulesMissing = version === latest.change.version;
    else if (toAct.includes(seat) && !(await hasMovedOn(store, seat, version)))
      setbacks.failedSeats.push(seat);
  }
  return setbacks;
}

/** Whether the seat has moved, or begun another turn, since that version. */
async function hasMovedOn(store: MatchStore, seat: Seat, version: number): Promise<boolean> {
  for await (const { revision } of store.history(ascending(version), VERSIONS_AT_ONCE)) {
    const { change } = revision;
    const hasMoved =
      change.sameAs === undefined && movesOf(change).some((played) => played.seat === seat);
    if (hasMoved || change.newTurns?.includes(seat)) return true;
  }
  return false;
}
