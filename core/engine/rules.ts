// A game as the engine sees it: its types erased, its defaults filled in.
import * as z from 'zod/mini';
import type { BuiltInMembers, BuiltInTypes } from './built-in.ts';
import type { AnyGame, Context, Game, GameEvent, Schema, Seat, Step } from './game.ts';
import { memoize } from './memoize.ts';
import { accepts } from './validation/schema-parts.ts';

type Erased = Step<unknown, GameEvent>;
type ErasedGame = Game<
  Schema,
  Schema,
  Schema,
  unknown,
  unknown,
  Erased,
  Erased,
  Erased,
  readonly GameEvent[],
  unknown
>;
type Defaulted = 'narrators' | 'onLeave' | 'rulesVersion';
type Redeclared = 'apply' | 'earlierRules' | 'schemas' | 'seats' | 'toInput';

export interface Rules
  extends
    Omit<ErasedGame & Partial<BuiltInMembers<BuiltInTypes>>, Defaulted | Redeclared>,
    Required<Pick<ErasedGame, Defaulted>> {
  builtIn?: true;
  seats: { min: number; max: number };
  schemas: ErasedGame['schemas'] & { setup: Schema; catalog?: Schema };
  apply: (
    state: unknown,
    seat: Seat,
    move: unknown,
    context: Context & { fixed: readonly unknown[] },
  ) => Erased;
  /** Every earlier version, those that the earlier versions list included. */
  earlierRules: readonly Rules[];
  toInput?: (setup: unknown, entries: readonly unknown[]) => unknown;
  /** Decides in place of the number of seats, for a game written against `turnkeep/core`. */
  isFull?: (input: unknown) => boolean;
}

const NO_SETTINGS = z.strictObject({});

/** The one place where a game's types are erased. The engine passes back only what the game gave. */
export const rulesOf = memoize((game: AnyGame): Rules => withDefaults(game as ErasedGame));

function withDefaults(game: ErasedGame): Rules {
  const { seats = 1, schemas, earlierRules = [] } = game;
  const earlier = earlierRules.map(rulesOf).flatMap((rules) => [rules, ...rules.earlierRules]);
  return {
    ...game,
    seats: typeof seats === 'number' ? { min: seats, max: seats } : seats,
    schemas: { ...schemas, setup: schemas.setup ?? NO_SETTINGS },
    narrators: game.narrators ?? {},
    onLeave: game.onLeave ?? 'forfeit',
    rulesVersion: game.rulesVersion ?? 1,
    earlierRules: [...new Set(earlier)],
  };
}

/** Old matches go on and replay under the rules that they began with. */
export function rulesAt(game: Rules, { rulesVersion }: { rulesVersion: number }): Rules {
  if (game.rulesVersion === rulesVersion) return game;
  const earlier = game.earlierRules.find((rules) => rules.rulesVersion === rulesVersion);
  if (earlier) return earlier;
  throw new Error(
    `This release has no version ${rulesVersion} of ${game.name} in \`earlierRules\`.`,
  );
}

export function versionsOf(game: Rules): Rules[] {
  return [game, ...game.earlierRules];
}

export function languagesOf(game: Rules): string[] {
  return [...new Set(versionsOf(game).flatMap(({ narrators }) => Object.keys(narrators)))];
}

/** Whether its matches can wait for other players. */
export function hasLobby(game: Rules): boolean {
  return game.seats.max > 1 && !game.isInstant;
}

/** A setup or an entry may be left out if nothing in it is required. */
export function withImpliedDefault(schema: Schema): Schema {
  return !accepts(schema, undefined) && accepts(schema, {}) ? z.prefault(schema, {}) : schema;
}
