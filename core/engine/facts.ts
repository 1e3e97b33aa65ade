// The only place that asks the rules how a match stands. Everything else reads the stored answers.
import { GameError } from './game-error.ts';
import type { Outcome, Seat } from './game.ts';
import type { Facts, MatchOutcome, Phase, Revision, SeatHolder, Started } from './match.ts';
import { completeOutcome } from './outcome.ts';
import { isDeserted } from './progress.ts';
import { assertPlainJson } from './rule-results.ts';
import type { Rules } from './rules.ts';

/** An outcome is also kept in each player's list, and sent to the hook. */
const MAX_OUTCOME_LENGTH = 16_000;

/** The stage that this state makes of the revision's. `mover` is the seat whose move led to it. */
export function stageWith(rules: Rules, revision: Revision, state: unknown, mover?: Seat): Started {
  const { toAct, out, outcome } = factsOf(rules, state, revision.match.seats);
  const phase = phaseAfter(rules, revision, { state, isOver: outcome !== undefined, mover });
  return { kind: 'started', state, toAct, out, outcome, phase };
}

export function factsOf(rules: Rules, state: unknown, seats: readonly SeatHolder[]): Facts {
  const { isOut } = rules;
  const given = rules.outcome(state);
  const outcome = given ? storableOutcome(rules, given, seats) : undefined;
  const toAct = outcome ? [] : toActIn(rules, state, seats);
  const out = isOut && [...seats.keys()].filter((seat) => isOut(state, seat));
  return { toAct, out: out?.length ? out : undefined, outcome };
}

function toActIn(rules: Rules, state: unknown, seats: readonly SeatHolder[]): Seat[] {
  const named: unknown = rules.toAct(state);
  if (
    Array.isArray(named) &&
    named.every((seat): seat is Seat => Number.isInteger(seat) && seat in seats)
  ) {
    return named.filter((seat, index) => named.indexOf(seat) === index && !isDeserted(seats[seat]));
  }
  const last = seats.length - 1;
  throw new GameError(rules.name, `\`toAct\` must give a list of seats from 0 to ${last}.`);
}

function storableOutcome(
  { name }: Rules,
  given: Outcome,
  seats: readonly SeatHolder[],
): MatchOutcome {
  const outcome = completeOutcome(name, given, seats);
  assertPlainJson(name, { '`outcome`': outcome });
  const json = JSON.stringify(outcome, (_key, value: unknown) => {
    if (typeof value !== 'number' || Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value;
    throw new GameError(name, 'its `outcome` holds a number that is too large to store exactly.');
  });
  if (json.length <= MAX_OUTCOME_LENGTH) return JSON.parse(json) as MatchOutcome;
  throw new GameError(name, `its \`outcome\` has over ${MAX_OUTCOME_LENGTH} characters as JSON.`);
}

function phaseAfter(
  rules: Rules,
  { change: { version }, match: { stage, seats } }: Revision,
  { state, isOver, mover }: { state: unknown; isOver: boolean; mover: Seat | undefined },
): Phase | undefined {
  if (!rules.phase) return undefined;
  const before = stage.kind === 'started' ? stage.phase : undefined;
  const name = before && isOver ? before.name : rules.phase(state);
  if (typeof name !== 'string' && !Number.isFinite(name)) {
    throw new GameError(rules.name, '`phase` must give a number or text.');
  }
  const movedAt = before?.movedAt ?? seats.map(() => 0);
  return {
    name,
    since: before?.name === name ? before.since : version,
    movedAt: mover === undefined ? movedAt : movedAt.with(mover, version),
  };
}
