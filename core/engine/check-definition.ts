// Types do not check a game that is loaded without a build step, so this does.
import * as z from 'zod/mini';
import { GameError } from './game-error.ts';
import {
  FLAG,
  FUNCTION,
  isFunction,
  isWhole,
  mistakesAmong,
  SCHEMA,
  TEXT,
  type Members,
  type Requirement,
} from './members.ts';
import { withImpliedDefault } from './rules.ts';
import { isRecord } from './schemas.ts';
import { quote } from './text.ts';
import { MAX_TURN_SECONDS, timeBankSchema } from './time-control.ts';
import { accepts } from './validation/schema-parts.ts';
import { strictOf } from './validation/strict.ts';

export const MAX_SEATS = 12;

const RESERVED_NAMES = ['players', 'games', 'live', 'service', 'health'];
const REQUIRED = ['name', 'schemas', 'start', 'toAct', 'apply', 'view', 'outcome'];
const NEED_RIVALS = ['turnSeconds', 'timeBank', 'window', 'onTimeout', 'teamOf', 'draws', 'rated'];

const TIME_BANK: Requirement = [
  (bank) => bank === null || z.safeParse(timeBankSchema, bank).success,
  `null, or {seconds, increment} with whole numbers up to ${MAX_TURN_SECONDS}, and \`seconds\` from 1`,
];

const MEMBERS: Record<string, Requirement> = {
  name: [
    (name) => typeof name === 'string' && /^[a-z][a-z0-9-]{0,31}$/.test(name),
    'up to 32 small letters, digits and hyphens, a letter first',
  ],
  instructions: TEXT,
  seats: [isSeatCount, `a number from 1 to ${MAX_SEATS}, or {min, max} within those`],
  schemas: [isRecord, 'an object'],
  toInput: FUNCTION,
  fromInput: FUNCTION,
  start: FUNCTION,
  phase: FUNCTION,
  toAct: FUNCTION,
  outOfTurn: FUNCTION,
  window: FUNCTION,
  needs: FUNCTION,
  apply: FUNCTION,
  view: FUNCTION,
  legalMoves: FUNCTION,
  outcome: FUNCTION,
  isOut: FUNCTION,
  teamOf: FUNCTION,
  onLeave: [
    (policy) => policy === 'forfeit' || policy === 'bot' || isFunction(policy),
    '"forfeit", "bot" or a function',
  ],
  show: FUNCTION,
  publicMoves: FLAG,
  showMove: FUNCTION,
  reveal: [
    (readers) => readers === 'everyone' || readers === 'players' || readers === 'nobody',
    '"everyone", "players" or "nobody"',
  ],
  narrators: [
    (narrators) => isRecord(narrators) && Object.values(narrators).every(isFunction),
    'an object with a function for each language code',
  ],
  hidesNothing: FLAG,
  title: FUNCTION,
  listing: FUNCTION,
  catalog: FUNCTION,
  balance: [() => true, 'any value'],
  instant: FLAG,
  simulation: FUNCTION,
  bot: FUNCTION,
  imagine: FUNCTION,
  evaluate: FUNCTION,
  botEntry: [() => true, 'an entry'],
  onTimeout: FUNCTION,
  turnSeconds: [
    (seconds) => seconds === null || isWhole(seconds, 1, MAX_TURN_SECONDS),
    `null, or a whole number from 1 to ${MAX_TURN_SECONDS}`,
  ],
  timeBank: TIME_BANK,
  draws: FLAG,
  undo: FLAG,
  rated: [(rated) => typeof rated === 'boolean' || isRecord(rated), 'true, false or an object'],
  rulesVersion: [(version) => isWhole(version, 1, Infinity), 'a whole number from 1'],
  earlierRules: [(games) => Array.isArray(games) && games.every(isRecord), 'a list of games'],
};

const SCHEMAS = {
  move: SCHEMA,
  setup: SCHEMA,
  entry: SCHEMA,
  view: SCHEMA,
  event: SCHEMA,
  catalog: SCHEMA,
  listing: SCHEMA,
};

/** Throws a GameError for the first mistake. */
export function checkDefinition(game: unknown): void {
  const name =
    isRecord(game) && typeof game.name === 'string' ? quote(game.name) : 'without a name';
  const [mistake] = isRecord(game) ? mistakesIn(game) : ['it must be an object.'];
  if (mistake !== undefined) throw new GameError(name, mistake);
}

function* mistakesIn(game: Members): Generator<string> {
  yield* mistakesAmong(game, MEMBERS, { required: REQUIRED, prefix: '' });
  const schemas = game.schemas as Members;
  yield* mistakesAmong(schemas, SCHEMAS, { required: ['move'], prefix: 'schemas.' });

  if (RESERVED_NAMES.includes(game.name as string)) {
    yield `\`name\` must not be one of ${RESERVED_NAMES.join(', ')}, which name other routes.`;
  }
  if (game.onLeave === 'bot' && !game.bot && !game.imagine) {
    yield '`onLeave` is "bot", but there is no `bot` or `imagine`.';
  }
  if (game.imagine && !game.legalMoves)
    yield '`imagine` needs `legalMoves`, for a search to choose among.';
  if (game.evaluate && !game.imagine)
    yield '`evaluate` needs `imagine`, since only a search asks it.';
  if (seatRangeOf(game).max === 1) {
    const idle = NEED_RIVALS.find((member) => game[member]);
    if (idle) yield `\`${idle}\` needs a game with several \`seats\`.`;
  }
  if (game.window && !game.onTimeout)
    yield '`window` needs `onTimeout`, to move for a seat that lets it pass.';
  if (game.publicMoves && game.showMove) yield '`publicMoves` and `showMove` exclude each other.';
  if (game.toInput && !game.fromInput && seatRangeOf(game).max > 1 && !game.instant) {
    yield '`toInput` needs `fromInput`, since a match of this game can wait for players.';
  }
  if (game.listing && !schemas.entry) yield '`listing` needs `schemas.entry`.';
  const strategy = ['bot', 'imagine', 'onTimeout'].find((member) => game[member]);
  if (game.needs && strategy) {
    yield `\`needs\` and \`${strategy}\` exclude each other, since only a player's move loads data.`;
  }
  const inPlay = ['rated', 'draws', 'undo'].find((member) => game[member]);
  if (game.instant && inPlay) yield `\`instant\` and \`${inPlay}\` exclude each other.`;
  const entry = (schemas.entry ?? z.never()) as z.core.$ZodType;
  if (game.botEntry !== undefined && !z.safeParse(entry, game.botEntry).success) {
    yield '`botEntry` must fit `schemas.entry`.';
  }
  if (game.rated) yield* mistakesInRated(game);
  yield* mistakesInVersions(game);
}

function* mistakesInRated(game: Members): Generator<string> {
  const rated = isRecord(game.rated) ? game.rated : {};
  const { min, max } = seatRangeOf(game);
  const fewest = Math.max(2, min);
  const members: Record<string, Requirement> = {
    setup: [() => true, 'a setup'],
    seats: [(seats) => isWhole(seats, fewest, max), `a number from ${fewest} to ${max}`],
    turnSeconds: [
      (seconds) => isWhole(seconds, 1, MAX_TURN_SECONDS),
      `a whole number from 1 to ${MAX_TURN_SECONDS}`,
    ],
    timeBank: TIME_BANK,
  };
  yield* mistakesAmong(rated, members, { required: [], prefix: 'rated.' });
  const schema = ((game.schemas as Members).setup ?? z.strictObject({})) as z.core.$ZodType;
  if (!accepts(strictOf(withImpliedDefault(schema)), rated.setup)) {
    yield '`rated.setup` must fit `schemas.setup`, since the queue starts matches with it.';
  }
}

function seatRangeOf({ seats = 1 }: Members): { min: number; max: number } {
  return (isRecord(seats) ? seats : { min: seats, max: seats }) as { min: number; max: number };
}

/** A version that lists the one before it need not repeat that one's own list. */
function* mistakesInVersions(game: Members): Generator<string> {
  const versionOf = ({ rulesVersion = 1 }: Members): number => rulesVersion as number;
  const earlier = (game.earlierRules ?? []) as Members[];
  for (const [index, rules] of earlier.entries()) {
    const member = `\`earlierRules[${index}]\``;
    for (const mistake of mistakesIn(rules)) yield `in ${member}, ${mistake}`;
    if (rules.name !== game.name) yield `${member} must have the same \`name\`.`;
    if (versionOf(rules) >= versionOf(game)) {
      yield `${member} is version ${versionOf(rules)}, so \`rulesVersion\` must be above that.`;
    }
    if (earlier.findIndex((other) => versionOf(other) === versionOf(rules)) < index) {
      yield `${member} is a second version ${versionOf(rules)}.`;
    }
  }
}

function isSeatCount(seats: unknown): boolean {
  if (!isRecord(seats)) return isWhole(seats, 1, MAX_SEATS);
  return isWhole(seats.min, 1, MAX_SEATS) && isWhole(seats.max, seats.min, MAX_SEATS);
}
