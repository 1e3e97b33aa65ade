// The only place that asks the rules how a match stands. Everything else reads the stored answers.
import { GameError } from './game-error.ts';
import type { Outcome, Seat, Team } from './game.ts';
import type { Facts, Phase, Revision, SeatHolder, Started, StoredOutcome } from './match.ts';
import { completeOutcome } from './outcome.ts';
import { isDeserted } from './progress.ts';
import { assertPlainJson } from './rule-results.ts';
import type { Rules } from './rules.ts';
import { MAX_NAME_LENGTH } from './text.ts';
import { MAX_TURN_SECONDS } from './time-control.ts';

/** An outcome is also kept in each player's list, and sent to the hook. */
const MAX_OUTCOME_LENGTH = 16_000;

/** The stage that this state makes of the revision's. `mover` is the seat whose move led to it. */
export function stageWith(rules: Rules, revision: Revision, state: unknown, mover?: Seat): Started {
  const { toAct, out, window, teams, outcome } = factsOf(rules, state, revision.match.seats);
  const phase = phaseAfter(rules, revision, { state, isOver: outcome !== undefined, mover });
  return { kind: 'started', state, toAct, out, window, teams, outcome, phase };
}

export function factsOf(rules: Rules, state: unknown, seats: readonly SeatHolder[]): Facts {
  const { isOut } = rules;
  const given = rules.outcome(state);
  const teams = teamsIn(rules, state, seats);
  const outcome = given ? storableOutcome(rules, given, seats, teams) : undefined;
  const toAct = outcome ? [] : toActIn(rules, state, seats);
  const out = isOut && [...seats.keys()].filter((seat) => isOut(state, seat));
  const window = outcome ? undefined : windowIn(rules, state);
  return { toAct, out: out?.length ? out : undefined, window, teams, outcome };
}

function windowIn({ name, window }: Rules, state: unknown): number | undefined {
  const seconds: unknown = window?.(state) ?? undefined;
  if (seconds === undefined) return undefined;
  if (typeof seconds === 'number' && seconds > 0 && seconds <= MAX_TURN_SECONDS) return seconds;
  throw new GameError(
    name,
    `\`window\` must give null, or seconds above 0 and up to ${MAX_TURN_SECONDS}.`,
  );
}

export function teamsIn(
  { name, teamOf }: Rules,
  state: unknown,
  seats: readonly SeatHolder[],
): Team[] | undefined {
  const teams = teamOf && seats.map((_, seat) => teamOf(state, seat));
  const isTeam = (team: unknown): boolean =>
    Number.isSafeInteger(team) || (typeof team === 'string' && team.length <= MAX_NAME_LENGTH);
  if (!teams || teams.every(isTeam)) return teams;
  const expected = `a whole number, or text of up to ${MAX_NAME_LENGTH} characters`;
  throw new GameError(name, `\`teamOf\` must give ${expected}.`);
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

export function storableOutcome(
  { name }: Rules,
  given: Outcome,
  seats: readonly SeatHolder[],
  teams: readonly Team[] | undefined,
): StoredOutcome {
  const outcome = completeOutcome(name, given, seats, teams);
  assertPlainJson(name, { '`outcome`': outcome });
  const json = JSON.stringify(outcome, (_key, value: unknown) => {
    if (typeof value !== 'number' || Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value;
    throw new GameError(name, 'its `outcome` holds a number that is too large to store exactly.');
  });
  if (json.length <= MAX_OUTCOME_LENGTH) return JSON.parse(json) as StoredOutcome;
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
