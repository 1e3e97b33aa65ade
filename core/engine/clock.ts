// A seat's turn begins when it enters `toAct` or the phase changes, and is timed from then.
import type { Seat, Viewer } from './game.ts';
import { without } from './lists.ts';
import { isBetweenPeople, type Clock, type Match, type Revision } from './match.ts';
import { seatsToAct } from './progress.ts';
import type { Rules } from './rules.ts';

const DEFAULT_TURN_SECONDS = 3 * 24 * 60 * 60;

/** For a new match, from the `turnSeconds` that its host asks for, if any. */
export function clockFor(rules: Rules, asked: number | null | undefined): Clock | undefined {
  if (asked !== undefined) return asked === null ? undefined : { seconds: asked };
  const { turnSeconds: seconds = DEFAULT_TURN_SECONDS } = rules;
  return seconds === null ? undefined : { seconds, isDefault: true };
}

/** The clock that a match keeps once it begins. */
export function clockAtStart(match: Match): Clock | undefined {
  const { clock } = match;
  if (!clock || (clock.isDefault && !isBetweenPeople(match))) return undefined;
  return { seconds: clock.seconds };
}

/** Notes the turns that one step of the rules has begun, and starts their clocks. */
export function withNewTurns(rules: Rules, before: Match, after: Revision): Revision {
  const { entry, match } = after;
  const { clock, seats } = match;
  if (!clock && !isBetweenPeople(match)) return after;
  const continuing = phaseNameOf(before) === phaseNameOf(match) ? namedToAct(rules, before) : [];
  const begun = without(namedToAct(rules, match), continuing);
  if (begun.length === 0) return after;
  const startedAt = seats.map((_, seat) =>
    begun.includes(seat) ? entry.at : (clock?.startedAt?.[seat] ?? 0),
  );
  return {
    entry: { ...entry, newTurns: [...new Set([...(entry.newTurns ?? []), ...begun])] },
    match: clock ? { ...match, clock: { ...clock, startedAt } } : match,
  };
}

/** Sets how many turns in a row a seat has let run out. */
export function withTimeouts(match: Match, seat: Seat, count: number): Match {
  const { clock, seats } = match;
  if (!clock || timeoutsOf(match, seat) === count) return match;
  const timeouts = seats.map((_, other) => (other === seat ? count : timeoutsOf(match, other)));
  return { ...match, clock: { ...clock, timeouts } };
}

export function timeoutsOf({ clock }: Match, seat: Seat): number {
  return clock?.timeouts?.[seat] ?? 0;
}

export interface Deadline {
  seat: Seat;
  at: number;
}

/** One for each running clock, the earliest first. */
export function deadlinesOf(game: Rules, match: Match): Deadline[] {
  const { clock } = match;
  if (!clock) return [];
  return seatsToAct(game, match)
    .map((seat) => ({ seat, at: (clock.startedAt?.[seat] ?? 0) + clock.seconds * 1000 }))
    .sort((first, second) => first.at - second.at);
}

/** The viewer's own if their clock is running, or else the next of anyone's. */
export function deadlineFor(game: Rules, match: Match, viewer: Viewer): number | null {
  const deadlines = deadlinesOf(game, match);
  return (deadlines.find(({ seat }) => seat === viewer) ?? deadlines[0])?.at ?? null;
}

/** Unchecked, since between two steps of a version `toAct` may name a seat that is being left. */
function namedToAct(rules: Rules, { stage }: Match): readonly Seat[] {
  if (stage.kind !== 'started' || rules.outcome(stage.state)) return [];
  const named = rules.toAct(stage.state);
  return Array.isArray(named) ? (named as Seat[]) : [];
}

function phaseNameOf({ stage }: Match): number | string | undefined {
  return stage.kind === 'started' ? stage.phase?.name : undefined;
}
