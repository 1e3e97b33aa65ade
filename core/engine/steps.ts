// The single steps of which a version is made: each runs one of the game's rules with the dice.
import { clockAtStart, withNewTurns, withTimeouts } from './clock.ts';
import { DICE_VERSION, makeDice, makeDiceFromDigest } from './dice.ts';
import { GameError } from './game-error.ts';
import type { Context, GameEvent, Seat, Step } from './game.ts';
import { startingFrom } from './input.ts';
import type { Phase, PlayedMove, Revision } from './match.ts';
import { outcomeOf, seatsToAct } from './progress.ts';
import { RuleError } from './rule-error.ts';
import type { Rules } from './rules.ts';
import { isRecord } from './schemas.ts';

export function start(rules: Rules, { entry, match }: Revision, input: unknown): Revision {
  const { setup, seats } = startingFrom(rules, input, match.seats);
  const revision = { entry, match: { ...match, clock: clockAtStart(match) } };
  return takeStep(rules, revision, 'start', (context) => rules.start(setup, { ...context, seats }));
}

export function applyMove(rules: Rules, { entry, match }: Revision, played: PlayedMove): Revision {
  if (outcomeOf(rules, match)) throw matchFinished();
  const { seat, move, fixed = [] } = played;
  const { stage } = match;
  const recorded = {
    entry: { ...entry, moves: [...entry.moves, played] },
    match: entry.timedOut ? match : withTimeouts(match, seat, 0),
  };

  if (stage.kind !== 'started') {
    if (seat !== 0 || !isWithdrawal(rules, move)) {
      throw new RuleError('not-your-turn', 'This match is still waiting for a player.');
    }
    return withdraw(recorded);
  }
  if (!seatsToAct(rules, match).includes(seat) && !rules.allowsOutOfTurn?.(move)) {
    throw new RuleError('not-your-turn', 'It is not your turn.');
  }
  return takeStep(rules, recorded, seat, ({ dice, now }) =>
    rules.apply(stage.state, seat, move, { dice, now, fixed }),
  );
}

export function withdraw({ entry, match }: Revision): Revision {
  return { entry, match: { ...match, stage: { kind: 'withdrawn' } } };
}

export function matchFinished(): RuleError {
  return new RuleError('match-finished', 'This match is over.');
}

export function takeStep(
  rules: Rules,
  { entry, match }: Revision,
  /** The seat that moves, or the rule that is run instead of a move. */
  cause: Seat | 'start' | 'onLeave',
  run: (context: Context & { fixed: never[] }) => Step<unknown, GameEvent>,
): Revision {
  const { version, seed, position, digest } = match.dice;
  if (version !== DICE_VERSION) throw new Error(`This release has no dice of version ${version}.`);
  const dice = digest ? makeDiceFromDigest(digest, position) : makeDice(seed, position);
  const step = run({ dice, now: entry.at, fixed: [] });
  const mover = typeof cause === 'number' ? cause : undefined;
  if (!isStep(step)) {
    const member = mover === undefined ? cause : 'apply';
    const expected = '{state} or {state, events}, where each event has a `type`';
    throw new GameError(rules.name, `\`${member}\` must give ${expected}, and cannot be async.`);
  }
  const { state, events = [] } = step;
  const phase = phaseAfter(rules, { entry, match }, state, mover);
  // Spelt out, since V8 copies an object that was itself made by spreading several times slower.
  const { rulesVersion, createdAt, practice, seats } = match;
  const next: Revision = {
    entry: { ...entry, events: entry.events.concat(events) },
    match: {
      rulesVersion,
      createdAt,
      practice,
      seats,
      dice: { version, seed, position: dice.position },
      stage: phase ? { kind: 'started', state, phase } : { kind: 'started', state },
    },
  };
  if (digest) next.match.dice.digest = digest;
  if (match.private) next.match.private = true;
  if (match.rated) next.match.rated = true;
  if (match.clock) next.match.clock = match.clock;
  return withNewTurns(rules, match, next);
}

function phaseAfter(
  rules: Rules,
  { entry: { version }, match: { stage, seats } }: Revision,
  state: unknown,
  mover: Seat | undefined,
): Phase | undefined {
  if (!rules.phase) return undefined;
  const before = stage.kind === 'started' ? stage.phase : undefined;
  const name = before && rules.outcome(state) ? before.name : rules.phase(state);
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

function isWithdrawal({ withdrawal }: Rules, move: unknown): boolean {
  return isRecord(withdrawal) && isRecord(move) && move.type === withdrawal.type;
}

function isStep(step: unknown): boolean {
  // `event` is a slip for `events` that the compiler lets pass.
  if (!isRecord(step) || step.state === undefined || 'event' in step) return false;
  const { events = [] } = step;
  return (
    Array.isArray(events) &&
    events.every((event) => isRecord(event) && typeof event.type === 'string')
  );
}
