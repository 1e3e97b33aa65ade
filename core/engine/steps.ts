// The single steps of which a version is made: each runs one of the game's rules with the dice.
import { clockAtStart, withNewTurns, withTimeouts } from './clock.ts';
import { DICE_VERSION, makeDice, makeDiceFromDigest } from './dice.ts';
import { stageWith } from './facts.ts';
import type { Context, GameEvent, Seat, Step } from './game.ts';
import { startingFrom } from './input.ts';
import { without } from './lists.ts';
import { playedMoveOf, type Match, type PlayedMove, type Revision } from './match.ts';
import { outcomeOf } from './progress.ts';
import { RuleError } from './rule-error.ts';
import type { Rules } from './rules.ts';

export function start(rules: Rules, { change, match }: Revision, input: unknown): Revision {
  const { setup, seats } = startingFrom(rules, input, match.seats);
  const revision = { change, match: { ...match, clock: clockAtStart(match) } };
  return takeStep(rules, revision, (context) => rules.start(setup, { ...context, seats }));
}

/** Plays a move that follows the version's command, and adds it to the record. */
export function addMove(rules: Rules, { change, match }: Revision, played: PlayedMove): Revision {
  const furtherMoves = [...(change.furtherMoves ?? []), playedMoveOf(played)];
  // Any move changes the position, even in a version whose command did not.
  return applyMove(
    rules,
    { change: { ...change, furtherMoves, sameAs: undefined }, match },
    played,
  );
}

export function applyMove(rules: Rules, { change, match }: Revision, played: PlayedMove): Revision {
  if (outcomeOf(match)) throw matchFinished();
  const { seat, move, fixed = [] } = played;
  const { stage } = match;
  if (stage.kind !== 'started') throw stillWaiting();
  const needsNoTurn = rules.outOfTurn?.(stage.state, seat, move) ?? false;
  if (!stage.toAct.includes(seat) && !needsNoTurn) {
    throw new RuleError('not-your-turn', 'It is not your turn.');
  }
  const isOwn = change.command.type !== 'timeout' && match.seats[seat]?.player !== null;
  return takeStep(
    rules,
    { change, match: isOwn ? afterOwnMove(match, seat, needsNoTurn) : match },
    ({ dice, now }) => rules.apply(stage.state, seat, move, { dice, now, fixed }),
    seat,
  );
}

/** A move that needs no turn, such as conceding, does not count as playing. */
function afterOwnMove(before: Match, seat: Seat, needsNoTurn: boolean): Match {
  const match = withTimeouts(before, seat, 0);
  if (!match.unmoved?.includes(seat) || needsNoTurn) return match;
  const unmoved = without(match.unmoved, [seat]);
  return { ...match, unmoved: unmoved.length > 0 ? unmoved : undefined };
}

export function withdraw({ change, match }: Revision): Revision {
  return { change, match: { ...match, stage: { kind: 'withdrawn' } } };
}

export function stillWaiting(): RuleError {
  return new RuleError('not-your-turn', 'This match is still waiting for a player.');
}

export function matchFinished(): RuleError {
  return new RuleError('match-finished', 'This match is over.');
}

export function takeStep(
  rules: Rules,
  revision: Revision,
  run: (context: Context) => Step<unknown, GameEvent>,
  mover?: Seat,
): Revision {
  const { change, match } = revision;
  const { version, seed, position, digest } = match.dice;
  if (version !== DICE_VERSION) throw new Error(`This release has no dice of version ${version}.`);
  const dice = digest ? makeDiceFromDigest(digest, position) : makeDice(seed, position);
  const { state, events = [] } = run({ dice, now: change.at });
  const stage = stageWith(rules, revision, state, mover);
  return withNewTurns(match, {
    change: changed(change, { events: change.events.concat(events) }),
    match: changed(match, { dice: changed(match.dice, { position: dice.position }), stage }),
  });
}

/** V8 is several times slower to spread an object that was itself made by spreading. */
function changed<Value extends object>(value: Value, changes: Partial<Value>): Value {
  return Object.assign({}, value, changes);
}
