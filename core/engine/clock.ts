// All the arithmetic of a match's time: the limit for a turn, the banks, and reaction windows.
//
//   const late = Clock.of(match).lateSeats(now);
//   const { state } = Clock.of(match).endTurns([0], now, 0).beginTurns([1], now);
import type { Seat, Viewer } from './game.ts';
import { without } from './lists.ts';
import { isBetweenPeople, type Match } from './match.ts';
import { seatsToAct } from './progress.ts';
import type { TimeControl } from './time-control.ts';

const MAX_EXTENSION_MS = 60_000;
/** An undo takes increments back, which must not empty a bank and so lose the match. */
const LEAST_AFTER_UNDO_MS = 1000;

interface Bank {
  /** Milliseconds. If it runs, as of `since`. */
  left: number;
  /** Present while it runs. */
  since?: number | undefined;
  /** How often it has gained the increment. */
  gains: number;
}

/** A clock as it is stored. */
export interface ClockState extends TimeControl {
  /** By seat, when the limit or the window of its present or last turn runs out. */
  deadlines?: readonly number[] | undefined;
  banks?: readonly Bank[] | undefined;
  /** The seats whose present turn has been extended after an outage. */
  extended?: readonly Seat[] | undefined;
  /** By seat, how many turns in a row it has let run out. */
  timeouts?: readonly number[] | undefined;
}

interface Deadline {
  seat: Seat;
  at: number;
}

export class Clock {
  /** Undefined if the match has never been timed. */
  readonly state: ClockState | undefined;
  private readonly match: Match;

  private constructor(match: Match, state: ClockState | undefined) {
    this.match = match;
    this.state = state;
  }

  static of(match: Match): Clock {
    return new Clock(match, match.clock);
  }

  /** The seconds of the open window. Nobody waits for a lone player, so theirs is timed only on request. */
  get window(): number | undefined {
    const { match } = this;
    const { stage } = match;
    if (stage.kind !== 'started' || stage.outcome || stage.window === undefined) return undefined;
    return match.clock || isBetweenPeople(match) ? stage.window : undefined;
  }

  /** One for each seat whose time runs, the earliest first. */
  deadlines(): Deadline[] {
    if (!this.state) return [];
    return seatsToAct(this.match)
      .map((seat) => ({ seat, at: Math.min(this.limitEndOf(seat), this.bankEndOf(seat)) }))
      .filter(({ at }) => at < Infinity)
      .sort((first, second) => first.at - second.at);
  }

  get nextDeadline(): number | undefined {
    return this.deadlines()[0]?.at;
  }

  /** The viewer's own if their time runs, or else the next of anyone's. */
  deadlineFor(viewer: Viewer): number | null {
    const deadlines = this.deadlines();
    return (deadlines.find(({ seat }) => seat === viewer) ?? deadlines[0])?.at ?? null;
  }

  /** The milliseconds in each seat's bank, or null if there are no banks. */
  timeLeft(now: number): number[] | null {
    return this.state?.banks?.map((bank) => leftIn(bank, now)) ?? null;
  }

  timedSeats(): Seat[] {
    return this.deadlines().map(({ seat }) => seat);
  }

  lateSeats(now: number): Seat[] {
    return this.deadlines().flatMap(({ seat, at }) => (at <= now ? [seat] : []));
  }

  /** The late seats whose banks are empty. */
  flaggedSeats(now: number): Seat[] {
    if (!this.state?.banks) return [];
    return this.lateSeats(now).filter((seat) => this.bankEndOf(seat) <= now);
  }

  /** The late seats that may yet be given more time in this turn. */
  extensibleSeats(now: number): Seat[] {
    return without(this.lateSeats(now), this.state?.extended ?? []);
  }

  timeoutsOf(seat: Seat): number {
    return this.state?.timeouts?.[seat] ?? 0;
  }

  withTimeouts(seat: Seat, count: number): Clock {
    if (!this.state || this.timeoutsOf(seat) === count) return this;
    const timeouts = this.bySeat((other) => (other === seat ? count : this.timeoutsOf(other)));
    return this.changed({ timeouts });
  }

  /** Stops the seats' banks. The mover's gains the increment, if it is among them and ran. */
  endTurns(seats: readonly Seat[], now: number, mover?: Seat): Clock {
    return this.withBanks(seats, (bank, seat) => {
      const gain = Number(seat === mover && bank.since !== undefined);
      return { left: leftIn(bank, now) + gain * this.incrementMs, gains: bank.gains + gain };
    });
  }

  beginTurns(seats: readonly Seat[], now: number): Clock {
    if (seats.length === 0 || (!this.state && this.window === undefined)) return this;
    const extended = without(this.state?.extended ?? [], seats);
    const begun = this.withLimitsEnding(seats, now + this.limitMs).changed({
      extended: extended.length > 0 ? extended : undefined,
    });
    const since = this.window === undefined ? now : undefined;
    return begun.withBanks(seats, (bank) => ({ ...bank, since }));
  }

  /**
   * Gives seats the time that their turn began with: up to a minute after an outage, and all of it
   * if broken or missing rules may have kept them from moving for the whole turn.
   */
  extend(seats: readonly Seat[], now: number, { inFull }: { inFull: boolean }): Clock {
    const most = inFull ? Infinity : MAX_EXTENSION_MS;
    const limitMs = this.limitMs === Infinity ? Infinity : Math.min(this.limitMs, most);
    const extended = this.withLimitsEnding(seats, now + limitMs).withBanks(seats, (bank) => {
      if (bank.since === undefined) return bank;
      const left = Math.max(leftIn(bank, now), Math.min(bank.left, most));
      return { ...bank, left, since: now };
    });
    // An outage later in the turn must still earn its own extension.
    if (inFull) return extended;
    return extended.changed({
      extended: [...new Set([...(this.state?.extended ?? []), ...seats])],
    });
  }

  /** Starts the seats' turns later than they began. */
  postpone(seats: readonly Seat[], milliseconds: number): Clock {
    const deadlines = this.state?.deadlines?.map((at, seat) =>
      seats.includes(seat) ? at + milliseconds : at,
    );
    return this.changed({ deadlines }).withBanks(seats, (bank) =>
      bank.since === undefined ? bank : { ...bank, since: bank.since + milliseconds },
    );
  }

  /** Stops every bank, and takes away the increments gained since the earlier clock. */
  takeBack(earlier: Clock, now: number): Clock {
    return this.withBanks([...this.match.seats.keys()], (bank, seat) => {
      const gains = earlier.state?.banks?.[seat]?.gains ?? 0;
      const left = leftIn(bank, now);
      const least = Math.min(left, LEAST_AFTER_UNDO_MS);
      return { left: Math.max(least, left - (bank.gains - gains) * this.incrementMs), gains };
    });
  }

  private get limitMs(): number {
    return Math.round((this.window ?? this.state?.seconds ?? Infinity) * 1000);
  }

  private get incrementMs(): number {
    return (this.state?.bank?.increment ?? 0) * 1000;
  }

  private limitEndOf(seat: Seat): number {
    return this.limitMs === Infinity ? Infinity : (this.state?.deadlines?.[seat] ?? 0);
  }

  private bankEndOf(seat: Seat): number {
    const bank = this.state?.banks?.[seat];
    return bank?.since === undefined ? Infinity : bank.since + bank.left;
  }

  private withLimitsEnding(seats: readonly Seat[], at: number): Clock {
    if (at === Infinity) return this;
    const before = this.state?.deadlines;
    return this.changed({
      deadlines: this.bySeat((seat) => (seats.includes(seat) ? at : (before?.[seat] ?? 0))),
    });
  }

  private withBanks(seats: readonly Seat[], change: (bank: Bank, seat: Seat) => Bank): Clock {
    const { bank: setting, banks } = this.state ?? {};
    if (!setting) return this;
    const full = { left: setting.seconds * 1000, gains: 0 };
    return this.changed({
      banks: this.bySeat((seat) => {
        const bank = banks?.[seat] ?? full;
        return seats.includes(seat) ? change(bank, seat) : bank;
      }),
    });
  }

  private bySeat<Value>(valueOf: (seat: Seat) => Value): Value[] {
    return this.match.seats.map((_, seat) => valueOf(seat));
  }

  private changed(changes: ClockState): Clock {
    return new Clock(this.match, Object.assign({}, this.state, changes));
  }
}

function leftIn({ left, since }: Bank, now: number): number {
  return since === undefined ? left : Math.max(0, left - Math.max(0, now - since));
}
