// Types do not check a game that is loaded without a build step, so this does.
import * as z from 'zod/mini';
import { GameError } from './game-error.ts';
import { withImpliedDefault } from './rules.ts';
import { isRecord } from './schemas.ts';
import { quote } from './text.ts';
import { accepts } from './validation/schema-parts.ts';
import { strictOf } from './validation/strict.ts';

export const MAX_SEATS = 12;
export const MAX_TURN_SECONDS = 7 * 24 * 60 * 60;

const RESERVED_NAMES = ['players', 'games', 'live', 'service', 'health'];
const REQUIRED = ['name', 'schemas', 'start', 'toAct', 'apply', 'view', 'outcome'];

type Members = Record<string, unknown>;
type Requirement = [isMet: (value: unknown) => boolean, expectation: string];

const isFunction = (value: unknown): boolean => typeof value === 'function';
const isSchema = (value: unknown): boolean => isRecord(value) && '_zod' in value;
const isWhole = (value: unknown, min: number, max: number): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;

const FUNCTION: Requirement = [isFunction, 'a function'];
const SCHEMA: Requirement = [isSchema, 'a schema of zod 4 or zod/mini'];

const MEMBERS: Record<string, Requirement> = {
  name: [
    (name) => typeof name === 'string' && /^[a-z][a-z0-9-]{0,31}$/.test(name),
    'up to 32 small letters, digits and hyphens, a letter first',
  ],
  instructions: [(text) => typeof text === 'string', 'text'],
  seats: [isSeatCount, `a number from 1 to ${MAX_SEATS}, or {min, max} within those`],
  schemas: [isRecord, 'an object'],
  start: FUNCTION,
  phase: FUNCTION,
  toAct: FUNCTION,
  apply: FUNCTION,
  view: FUNCTION,
  legalMoves: FUNCTION,
  outcome: FUNCTION,
  isOut: FUNCTION,
  onLeave: [
    (policy) => policy === 'forfeit' || policy === 'bot' || isFunction(policy),
    '"forfeit", "bot" or a function',
  ],
  show: FUNCTION,
  publicMoves: [(flag) => typeof flag === 'boolean', 'true or false'],
  showMove: FUNCTION,
  reveal: [
    (readers) => readers === 'everyone' || readers === 'players' || readers === 'nobody',
    '"everyone", "players" or "nobody"',
  ],
  narrators: [
    (narrators) => isRecord(narrators) && Object.values(narrators).every(isFunction),
    'an object with a function for each language code',
  ],
  bot: FUNCTION,
  botEntry: [() => true, 'an entry'],
  onTimeout: FUNCTION,
  turnSeconds: [
    (seconds) => seconds === null || isWhole(seconds, 1, MAX_TURN_SECONDS),
    `null, or a whole number from 1 to ${MAX_TURN_SECONDS}`,
  ],
  rated: [(rated) => typeof rated === 'boolean' || isRecord(rated), 'true, false or an object'],
  rulesVersion: [(version) => isWhole(version, 1, Infinity), 'a whole number from 1'],
  earlierRules: [(games) => Array.isArray(games) && games.every(isRecord), 'a list of games'],
};

const SCHEMAS = { move: SCHEMA, setup: SCHEMA, entry: SCHEMA, view: SCHEMA, event: SCHEMA };

/** Throws a GameError for the first mistake. */
export function checkDefinition(game: unknown): void {
  const name =
    isRecord(game) && typeof game.name === 'string' ? quote(game.name) : 'without a name';
  const [mistake] = isRecord(game) ? mistakesIn(game) : ['it must be an object.'];
  if (mistake !== undefined) throw new GameError(name, mistake);
}

function* mistakesIn(game: Members): Generator<string> {
  const isOpen = game.builtIn === true;
  yield* mistakesAmong(game, MEMBERS, { required: REQUIRED, isOpen, prefix: '' });
  const schemas = game.schemas as Members;
  yield* mistakesAmong(schemas, SCHEMAS, { required: ['move'], isOpen, prefix: 'schemas.' });

  if (RESERVED_NAMES.includes(game.name as string)) {
    yield `\`name\` must not be one of ${RESERVED_NAMES.join(', ')}, which name other routes.`;
  }
  if (game.onLeave === 'bot' && !game.bot) yield '`onLeave` is "bot", but there is no `bot`.';
  if (seatRangeOf(game).max === 1) {
    const idle = ['turnSeconds', 'onTimeout', 'rated'].find((member) => game[member]);
    if (idle) yield `\`${idle}\` needs a game with several \`seats\`.`;
  }
  if (game.publicMoves && game.showMove) yield '`publicMoves` and `showMove` exclude each other.';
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
  };
  yield* mistakesAmong(rated, members, { required: [], isOpen: false, prefix: 'rated.' });
  const schema = ((game.schemas as Members).setup ?? z.strictObject({})) as z.core.$ZodType;
  if (!accepts(strictOf(withImpliedDefault(schema)), rated.setup)) {
    yield '`rated.setup` must fit `schemas.setup`, since the queue starts matches with it.';
  }
}

function seatRangeOf({ seats = 1 }: Members): { min: number; max: number } {
  return (isRecord(seats) ? seats : { min: seats, max: seats }) as { min: number; max: number };
}

function* mistakesAmong(
  members: Members,
  known: Record<string, Requirement>,
  { required, isOpen, prefix }: { required: string[]; isOpen: boolean; prefix: string },
): Generator<string> {
  const names = Object.keys(known);
  // The built-in games have members of their own, which their types check.
  for (const name of isOpen ? [] : Object.keys(members)) {
    if (names.includes(name)) continue;
    const meant = names.find((other) => other.toLowerCase() === name.toLowerCase());
    const hint = meant ? `did you mean \`${meant}\`?` : `the members are ${names.join(', ')}.`;
    yield `\`${prefix}${name}\` is unknown; ${hint}`;
  }
  for (const [name, [isMet, expectation]] of Object.entries(known)) {
    const value = members[name];
    if (value === undefined ? required.includes(name) : !isMet(value)) {
      const missing = value === undefined ? 'is missing; it ' : '';
      yield `\`${prefix}${name}\` ${missing}must be ${expectation}.`;
    }
  }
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
