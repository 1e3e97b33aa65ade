// What a game's actions are derived from, and the pieces that several of them share.
import * as z from 'zod/mini';
import type { Schema } from '../core/engine/game.ts';
import { within } from '../core/engine/rule-error.ts';
import { hasLobby, languagesOf, rulesAt, versionsOf, type Rules } from '../core/engine/rules.ts';
import { documentedAs, integer } from '../core/engine/schemas.ts';
import { parseInput } from '../core/engine/validation/parse-input.ts';
import type { MetagameRules } from '../core/metagame/metagame.ts';
import type { GameShapes } from './match-shapes.ts';

export const MAX_VERSION = 9_999_999_999;

export interface GameApi {
  game: Rules;
  metagame?: MetagameRules;
}

export const versionSchema = integer(0, MAX_VERSION);

export { playerIdSchema } from '../core/engine/schemas.ts';

export function languageSchema(game: Rules): z.ZodMiniOptional<z.ZodMiniType<string, string>> {
  return z.optional(z.enum([...new Set(['en', ...languagesOf(game)])]));
}

function anyVersionOf(game: Rules, pick: (rules: Rules) => Schema): Schema {
  const schemas = [...new Set(versionsOf(game).map(pick))];
  return schemas.length === 1 ? pick(game) : z.union(schemas);
}

const NO_ENTRY = z.never('This game takes no entry.');

function entrySchemaOf({ schemas }: Rules): Schema {
  return schemas.entry ?? NO_ENTRY;
}

function hasOneEntrySchema(game: Rules): boolean {
  return game.earlierRules.every((rules) => entrySchemaOf(rules) === entrySchemaOf(game));
}

/** What a player sends for a match under these rules. A metagame may ask for something else. */
export function sentSchemasOf(
  { game, metagame }: GameApi,
  rules = game,
): { setup: Schema; entry: Schema | undefined } {
  const { setup, entry } = rules.schemas;
  return {
    setup: metagame?.setup?.schema ?? setup,
    entry: entry && (metagame?.entry?.schema ?? entry),
  };
}

export function anyMoveOf(game: Rules): Schema {
  return anyVersionOf(game, ({ schemas }) => schemas.move);
}

/**
 * The match's own rules version must check an entry. If the versions differ, the body lets anything
 * pass, and the handler calls `parseEntry` once it has read the match.
 */
export function entryField({ game, metagame }: GameApi): Schema {
  if (metagame?.entry) return metagame.entry.schema;
  if (hasOneEntrySchema(game)) return entrySchemaOf(game);
  return documentedAs(z.unknown(), anyVersionOf(game, entrySchemaOf));
}

export function parseEntry(
  { game, metagame }: GameApi,
  match: { rulesVersion: number },
  value: unknown,
): unknown {
  if (value === undefined || metagame?.entry || hasOneEntrySchema(game)) return value;
  return within('entry', () => parseInput(entrySchemaOf(rulesAt(game, match)), value));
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
    move: anyMoveOf(game),
    event: anyVersionOf(game, ({ schemas }) => schemas.event ?? ANY_EVENT),
  };
}

/** `showMove` may give anything in a move's place. */
export function loggedShapesOf(game: Rules): GameShapes {
  const move = anyVersionOf(game, ({ schemas, showMove }) => (showMove ? ANY_VALUE : schemas.move));
  return { ...shapesOf(game), move };
}
