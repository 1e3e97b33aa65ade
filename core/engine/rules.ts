// A game as the engine sees it: its types erased, its defaults filled in and its rules guarded.
import * as z from 'zod/mini';
import type { AnyGame, Game, GameEvent, Schema, Step } from './game.ts';
import { guarded, type TimeLimit } from './guard.ts';
import { memoize } from './memoize.ts';
import {
  isSameStamp,
  stampOfRelease,
  withReleases,
  type Release,
  type ReleasedGame,
} from './releases.ts';
import type { Search } from './strategies.ts';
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
type Defaulted = 'narrators' | 'onLeave' | 'reveal' | 'rulesVersion';
type Redeclared = 'earlierRules' | 'schemas' | 'seats';

export interface Rules
  extends
    Omit<ErasedGame, Defaulted | Redeclared>,
    Required<Pick<ErasedGame, Defaulted>>,
    Partial<Pick<ReleasedGame, 'rulesDigest' | 'declaredVersion' | 'releases'>> {
  seats: { min: number; max: number };
  schemas: ErasedGame['schemas'] & { setup: Schema };
  /** Every earlier version, those that the earlier versions list included. */
  earlierRules: readonly Rules[];
  /** Shared by a game and its releases, so that each of them leads to all the others. */
  family?: { current: Rules; open: (release: Release) => Rules };
  /** Runs work that calls several rules under one time limit, which is cheaper than one each. */
  timed: TimeLimit;
  /** Brought by whoever runs a game that has `imagine`. */
  search?: Search | undefined;
  /** Nothing stores the versions, so they need not be shown to everyone in advance. */
  isUnstored?: true;
  /** If these rules are guarded, the ones behind the guard. */
  unguarded?: Rules;
}

export const NO_SETTINGS = z.strictObject({});

/** The one place where a game's types are erased. The engine passes back only what the game gave. */
export const unguardedOf = memoize((game: AnyGame): Rules => withDefaults(game as ErasedGame));

export const rulesOf = memoize((game: AnyGame): Rules => rulesWithin(game));

export function rulesWithin(game: AnyGame, timeLimit?: TimeLimit): Rules {
  const current = guarded(unguardedOf(game), timeLimit);
  const { releases } = current;
  if (!releases) return current;
  const open = memoize((release: Release): Rules => {
    const stamp = stampOfRelease(release);
    if (isSameStamp(stamp, current)) return current;
    const frozen = withReleases(releases.load(release.number), stamp, releases);
    const rules = { ...unguardedOf(frozen), search: current.search };
    return { ...guarded(rules, timeLimit), family: { current, open } };
  });
  return Object.assign(current, { family: { current, open } });
}

function withDefaults(game: ErasedGame): Rules {
  const { seats = 1, schemas, earlierRules = [] } = game;
  const earlier = earlierRules.map(unguardedOf).flatMap((rules) => [rules, ...rules.earlierRules]);
  return {
    ...game,
    seats: typeof seats === 'number' ? { min: seats, max: seats } : seats,
    schemas: { ...schemas, setup: schemas.setup ?? NO_SETTINGS },
    narrators: game.narrators ?? {},
    onLeave: game.onLeave ?? 'forfeit',
    reveal: game.reveal ?? (game.publicMoves && !schemas.entry ? 'everyone' : 'players'),
    rulesVersion: game.rulesVersion ?? 1,
    earlierRules: [...new Set(earlier)],
    timed: (work) => work(),
  };
}

export function versionsOf(game: Rules): Rules[] {
  return [game, ...game.earlierRules];
}

/** Whether its matches can wait for other players. */
export function hasLobby(game: Rules): boolean {
  return game.seats.max > 1 && !game.instant;
}

export function hasBot({ bot, imagine }: Rules): boolean {
  return bot !== undefined || imagine !== undefined;
}

/** A setup or an entry may be left out if nothing in it is required. */
export function withImpliedDefault(schema: Schema): Schema {
  return !accepts(schema, undefined) && accepts(schema, {}) ? z.prefault(schema, {}) : schema;
}
