// The single steps of which a version is made. Live play and replays both go through them.
import { DICE_VERSION, makeDice, type Dice } from './dice.ts';
import { rulesAt, type Game, type GameTypes, type Step } from './game.ts';
import { outcomeOf, type Match, type PlayedMove, type Revision, type SeatHolder } from './match.ts';
import { RuleError } from './rule-error.ts';

export interface Opening<T extends GameTypes> {
  input: T['input'];
  seats: SeatHolder[];
  seed: string;
  practice: boolean;
  now: number;
}

export function firstRevision<T extends GameTypes>(
  game: Game<T>,
  { input, seats, seed, practice, now }: Opening<T>,
): Revision<T> {
  const match: Match<T> = {
    rulesVersion: game.rulesVersion,
    createdAt: now,
    practice,
    seats,
    dice: { version: DICE_VERSION, seed, position: 0 },
    stage: { kind: 'waiting', input },
  };
  const entry = { version: 0, at: now, input, moves: [], events: [] };
  return startIfFull(game, { entry, match }, input);
}

export function nextRevision<T extends GameTypes>(previous: Revision<T>, now: number): Revision<T> {
  const entry = { version: previous.entry.version + 1, at: now, moves: [], events: [] };
  return { entry, match: previous.match };
}

export function addEntrant<T extends GameTypes>(
  game: Game<T>,
  { entry, match }: Revision<T>,
  holder: SeatHolder,
  entrant: T['entrant'],
): Revision<T> {
  const rules = rulesAt(game, match.rulesVersion);
  const input = rules.joining?.add(waitingInput(match), entrant);
  const joined: Revision<T> = {
    entry: { ...entry, joined: { seat: match.seats.length, entrant } },
    match: { ...match, seats: [...match.seats, holder], stage: { kind: 'waiting', input } },
  };
  return startIfFull(rules, joined, input);
}

/** Throws unless the match still has a free seat. */
export function waitingInput<T extends GameTypes>({ stage }: Match<T>): T['input'] {
  if (stage.kind === 'waiting') return stage.input;
  throw stage.kind === 'withdrawn'
    ? new RuleError('match-finished', 'The host has withdrawn this match.')
    : new RuleError('seat-taken', 'Every seat in this match is taken.');
}

export function addMove<T extends GameTypes>(
  game: Game<T>,
  { entry, match }: Revision<T>,
  played: PlayedMove<T>,
): Revision<T> {
  if (outcomeOf(game, match)) throw new RuleError('match-finished', 'This match is over.');
  const rules = rulesAt(game, match.rulesVersion);
  const { seat, move, fixed = [] } = played;
  const { stage } = match;
  const moves = [...entry.moves, played];

  if (stage.kind !== 'started') {
    if (seat !== 0 || move.type !== rules.joining?.withdrawal.type) {
      throw new RuleError('not-your-turn', 'This match is still waiting for a player.');
    }
    return { entry: { ...entry, moves }, match: { ...match, stage: { kind: 'withdrawn' } } };
  }
  if (!rules.toAct(stage.state).includes(seat) && !rules.allowsOutOfTurn?.(move)) {
    throw new RuleError('not-your-turn', 'It is not your turn.');
  }
  return withStep({ entry, match }, moves, (dice) =>
    rules.apply(stage.state, seat, move, { dice, now: entry.at, fixed }),
  );
}

function startIfFull<T extends GameTypes>(
  rules: Game<T>,
  revision: Revision<T>,
  input: T['input'],
): Revision<T> {
  if (rules.joining && !rules.joining.isFull(input)) return revision;
  const now = revision.entry.at;
  return withStep(revision, [], (dice) => rules.start(input, { dice, now, fixed: [] }));
}

function withStep<T extends GameTypes>(
  { entry, match }: Revision<T>,
  moves: PlayedMove<T>[],
  takeStep: (dice: Dice) => Step<T['state'], T['event']>,
): Revision<T> {
  const { version, seed, position } = match.dice;
  if (version !== DICE_VERSION) throw new Error(`This release has no dice of version ${version}.`);
  const dice = makeDice(seed, position);
  const { state, events } = takeStep(dice);
  // Spelt out, since V8 copies an object that was itself made by spreading several times slower.
  const { rulesVersion, createdAt, practice, seats } = match;
  return {
    entry: { ...entry, moves, events: entry.events.concat(events) },
    match: {
      rulesVersion,
      createdAt,
      practice,
      seats,
      dice: { version, seed, position: dice.position },
      stage: { kind: 'started', state },
    },
  };
}
