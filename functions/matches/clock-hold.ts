// A move that arrives in time must not lose to the clock while its rules run, or while they loop.
// So one that arrives close to its deadline leaves a note, which holds the timeout back until it ends.
import { setTimeout as sleep } from 'node:timers/promises';
import { Problem } from '../../api/problem.ts';
import { Clock } from '../../core/engine/clock.ts';
import type { Seat } from '../../core/engine/game.ts';
import { seatsOf, type Revision } from '../../core/engine/match.ts';
import type { Invocation } from '../platform/invocation.ts';
import type { Key } from '../platform/keys.ts';
import { hasTimeForAttempt } from '../platform/retrying.ts';
import { put, remove } from '../platform/writes.ts';
import { setbacksOf } from './match-keys.ts';
import type { MatchStore } from './store.ts';
import { LIMIT_SECONDS } from './time-limit.ts';

/** Time for a move's rules to loop, and for that to be noted. */
const CLOSE_MS = (LIMIT_SECONDS + 1) * 1000;
const POLL_MS = 200;

export interface ClockHold extends Key {
  seat: Seat;
  /** For a function that dies before it can remove the note. */
  until: number;
  /** The match's latest version when the move arrived. */
  version: number;
}

export class ClockHeld extends Problem {
  constructor() {
    super('contended', 'A move that arrived in time is still being played. Send this again.');
  }
}

/** Gives the key of the note, if one is needed. */
export async function holdClock(
  { table, journal, now, nonce }: Invocation,
  store: MatchStore,
  { change: { version }, match }: Revision,
  player: string,
): Promise<Key | undefined> {
  const due = Clock.of(match)
    .deadlines()
    .find(({ seat }) => seatsOf(match, player).includes(seat));
  if (!due || due.at <= now || due.at > now + CLOSE_MS) return undefined;
  const key = { pk: setbacksOf(store.game.name, store.id), sk: sortKeyFor(nonce) };
  const until = due.at + CLOSE_MS;
  const hold: ClockHold = { ...key, seat: due.seat, until, version };
  await journal.tolerate('timer', table.write(put(hold)));
  return key;
}

export async function releaseClock({ table, journal }: Invocation, key: Key): Promise<void> {
  await journal.tolerate('timer', table.write(remove(key)));
}

/** Waits within the invocation, so that a command keeps its own time of arrival, and its own note. */
export async function afterHolds<Result>(
  invocation: Invocation,
  work: () => Promise<Result>,
): Promise<Result> {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof ClockHeld && hasTimeForAttempt(invocation))) throw error;
      await sleep(POLL_MS);
    }
  }
}

export function isOwnHold({ sk }: ClockHold, { nonce }: Invocation): boolean {
  return sk === sortKeyFor(nonce);
}

function sortKeyFor(nonce: string): string {
  return `moving#${nonce}`;
}
