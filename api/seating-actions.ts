// The actions with which players find, take and give up seats.
import * as z from 'zod/mini';
import { hasEver } from '../core/engine/features.ts';
import type { BotLevel } from '../core/engine/match.ts';
import { described } from '../core/engine/schemas.ts';
import { replyNamed, type Action, type Query } from './action.ts';
import { botLevelField } from './bot-levels.ts';
import { playerIdSchema, entryField, type GameApi } from './game-api.ts';
import { pageQuery, type Page, type PageQuery } from './lists.ts';
import { answeringWithMatch, NEXT_VERSION, type MatchAction } from './match-actions.ts';
import { matchRoute } from './match-routes.ts';
import type { Listing } from './match-shapes.ts';
import { perGame, shared } from './naming.ts';

export interface EntryBody {
  entry?: unknown;
}

export interface LeaveBody {
  /** Refuse with `match-started` if the match has begun. */
  ifWaiting?: boolean | undefined;
}

export interface BeginBody {
  /** Give the free seats to bots first. */
  fillWithBots?: boolean | undefined;
  /** Takes the place of the start's. */
  botLevel?: BotLevel | undefined;
}

export interface KickBody {
  player: string;
}

export function getLobbyAction({
  game,
}: GameApi): Action<string, Page<Listing>, z.ZodMiniUndefined, Query<PageQuery>> {
  return {
    ...matchRoute(game.name, 'getLobby'),
    summary: 'Listed matches that have waited for less than a day, newest first',
    description: 'It may lag by a moment, so a join can still find the seat taken.',
    query: pageQuery,
    status: 200,
    reply: replyNamed('lobby'),
    table: ['QueryIndex', 'BatchGetItem'],
  };
}

export function joinAction(api: GameApi): MatchAction<EntryBody> {
  const { game } = api;
  return {
    ...matchRoute(game.name, 'join'),
    ...answeringWithMatch(game),
    summary: 'Take a free seat of a waiting match; safe to send again',
    description: 'The match begins when it is full.',
    repeatsCommand: true,
    body: perGame('JoinRequest', 'A request for a seat.', z.strictObject(entryShape(api)), {
      entry: 'What the caller brings.',
    }),
    bodyIsOptional: true,
    refusals: ['forbidden', 'seat-taken', 'match-finished', 'illegal-move'],
    table: NEXT_VERSION,
    commits: true,
  };
}

export function leaveAction({ game }: GameApi): MatchAction<LeaveBody> {
  return {
    ...matchRoute(game.name, 'leave'),
    ...answeringWithMatch(game),
    summary: "Give up one's seat; the host of a waiting match withdraws it",
    description:
      'In a waiting match the later seats move up. In play, the game says whether the seat forfeits or goes to a bot. A player who is alone abandons the match.',
    repeatsCommand: true,
    body: shared(
      'LeaveRequest',
      'A request to give up a seat.',
      z.strictObject({
        ifWaiting: described(
          z.optional(z.boolean()),
          'True refuses with `match-started` if the match has begun.',
        ),
      }),
    ),
    bodyIsOptional: true,
    refusals: ['forbidden', 'match-started', 'match-finished', 'illegal-move'],
    table: NEXT_VERSION,
    commits: true,
  };
}

export function beginAction({ game }: GameApi): MatchAction<BeginBody> {
  return {
    ...matchRoute(game.name, 'begin'),
    ...answeringWithMatch(game),
    summary: 'As the host, begin a waiting match now',
    description: 'It needs as many players as the game asks for, counting bots.',
    repeatsCommand: true,
    body: shared(
      'BeginRequest',
      'A request to begin early.',
      z.strictObject({
        fillWithBots: described(
          z.optional(z.boolean()),
          'True gives the free seats to bots first.',
        ),
        botLevel: botLevelField,
      }),
    ),
    bodyIsOptional: true,
    refusals: ['forbidden', 'too-few-players', 'match-finished', 'illegal-move'],
    table: NEXT_VERSION,
    commits: true,
  };
}

export function kickAction({ game }: GameApi): MatchAction<KickBody> {
  return {
    ...matchRoute(game.name, 'kick'),
    ...answeringWithMatch(game),
    summary: 'As the host, remove a player from a waiting match, for good',
    description: 'The player cannot join again. A match keeps out at most 100.',
    repeatsCommand: true,
    body: shared(
      'KickRequest',
      'A player to remove.',
      z.strictObject({ player: described(playerIdSchema, 'Their id.') }),
      { player: '5f0c8a7e3b1d4c29a6e47d90b2c3f816' },
    ),
    refusals: ['forbidden', 'match-started', 'match-finished'],
    table: NEXT_VERSION,
    commits: true,
  };
}

export function rematchAction(api: GameApi): MatchAction<EntryBody> {
  const { game } = api;
  return {
    ...matchRoute(game.name, 'rematch'),
    ...answeringWithMatch(game),
    summary: "Open a finished match's rematch, or join it; answers with the new match",
    description:
      'The first caller makes it, with the same setup, bots and clock and a fresh seed, and the others are invited. When one between people begins, everyone moves up a seat. If it is withdrawn, the next caller makes another.',
    repeatsCommand: true,
    body: perGame('RematchRequest', 'A request to play again.', z.strictObject(entryShape(api)), {
      entry: 'What the caller brings; by default their last entry.',
    }),
    bodyIsOptional: true,
    refusals: ['forbidden', 'match-not-finished', 'match-finished', 'seat-taken', 'illegal-move'],
    dailyLimit: 'matchesPerDay',
    table: [...NEXT_VERSION, 'BatchGetItem'],
    commits: true,
  };
}

/** Whether it may be left out is for the match's rules version to say. */
function entryShape(api: GameApi): z.core.$ZodShape {
  return hasEver(api.game, 'entry') ? { entry: z.optional(entryField(api)) } : {};
}
