// What a game's actions are derived from, and the pieces that several of them share.
import * as z from 'zod/mini';
import type { Schema } from '../core/engine/game.ts';
import { within } from '../core/engine/rule-error.ts';
import { hasLobby, languagesOf, rulesAt, versionsOf, type Rules } from '../core/engine/rules.ts';
import { documentedAs, integer } from '../core/engine/schemas.ts';
import { parseInput } from '../core/engine/validation/parse-input.ts';
import type { TableOperation } from './action.ts';
import type { GameShapes } from './match-shapes.ts';

export const MAX_VERSION = 9_999_999_999;

/** Where a built-in game's shared routes differ from those of any other game. */
export interface ApiExtras {
  /** What its own storage hooks do to the table. */
  table?: { start?: readonly TableOperation[]; move?: readonly TableOperation[] };
  /** A join may also be sent with the entry's fields as its whole body. */
  takesBareEntry?: true;
  /** Further fields of a row of its lobby. */
  listingShape?: z.core.$ZodShape;
}

export interface GameApi extends ApiExtras {
  game: Rules;
}

export const versionSchema = integer(0, MAX_VERSION);

export const playerIdSchema = z
  .string()
  .check(z.regex(/^[0-9a-f]{32}$/, "Must be a player's id, which is 32 hexadecimal digits."));

export function languageSchema(game: Rules): z.ZodMiniOptional<z.ZodMiniType<string, string>> {
  return z.optional(z.enum([...new Set(['en', ...languagesOf(game)])]));
}

function anyVersionOf(game: Rules, pick: (rules: Rules) => Schema): Schema {
  const schemas = [...new Set(versionsOf(game).map(pick))];
  return schemas.length === 1 ? pick(game) : z.union(schemas);
}

const NO_ENTRY = z.never('This game takes no entry.');

type VersionedInput = 'move' | 'entry';

function schemaFor({ schemas }: Rules, member: VersionedInput): Schema {
  return schemas[member] ?? NO_ENTRY;
}

function differsByVersion(game: Rules, member: VersionedInput): boolean {
  return game.earlierRules.some((rules) => schemaFor(rules, member) !== schemaFor(game, member));
}

/**
 * For a body's field that the match's own rules version must check. If the versions differ, the
 * body lets anything pass, and the handler calls `parseForMatch` once it has read the match.
 */
export function versionedField(game: Rules, member: VersionedInput): Schema {
  if (!differsByVersion(game, member)) return schemaFor(game, member);
  const unchecked = z.unknown();
  documentedAs.set(
    unchecked,
    anyVersionOf(game, (rules) => schemaFor(rules, member)),
  );
  return unchecked;
}

export function parseForMatch(
  game: Rules,
  match: { rulesVersion: number },
  member: VersionedInput,
  value: unknown,
): unknown {
  if (value === undefined || !differsByVersion(game, member)) return value;
  return within(member, () => parseInput(schemaFor(rulesAt(game, match), member), value));
}

const ANY_VALUE = z.unknown();
const ANY_EVENT = z.looseObject({ type: z.string() });

export function shapesOf(game: Rules): GameShapes {
  return {
    // Only a match that waits shows its setup.
    setup: hasLobby(game)
      ? z.nullable(anyVersionOf(game, ({ schemas }) => schemas.setup))
      : z.null(),
    view: anyVersionOf(game, ({ schemas }) => schemas.view ?? ANY_VALUE),
    move: anyVersionOf(game, ({ schemas }) => schemas.move),
    event: anyVersionOf(game, ({ schemas }) => schemas.event ?? ANY_EVENT),
  };
}

/** `showMove` may give anything in a move's place. */
export function loggedShapesOf(game: Rules): GameShapes {
  const move = anyVersionOf(game, ({ schemas, showMove }) => (showMove ? ANY_VALUE : schemas.move));
  return { ...shapesOf(game), move };
}
