// The replies that every game shares, over its own view, moves and events.
import * as z from 'zod/mini';
import type { Schema } from '../core/engine/game.ts';
import { MATCH_STATUSES, VOID_CAUSES } from '../core/engine/match.ts';
import type { NarratedEvent } from '../core/engine/sight.ts';

export const timeSchema = z.string();

const personSchema = z.object({ player: z.string(), name: z.string() });
const playerSchema = z.object({ player: z.string() });

const timedOutSchema = z.optional(z.object({ seat: z.int() }));

/** The versions that the server makes when something has gone wrong. */
const remedyShape = {
  extended: z.optional(z.object({ seats: z.array(z.int()) })),
  realigned: z.optional(z.literal(true)),
  voided: z.optional(z.object({ cause: z.enum(VOID_CAUSES) })),
};

const seatsSchema = z.array(
  z.object({ player: z.nullable(z.string()), name: z.string(), leftBy: z.optional(z.string()) }),
);

export const outcomeSchema = z.object({
  reason: z.string(),
  winner: z.nullable(z.object({ side: z.int(), name: z.string() })),
  ranks: z.optional(z.array(z.int())),
  score: z.optional(z.int()),
});

const matchSummarySchema = z.object({
  id: z.string(),
  game: z.string(),
  status: z.enum(MATCH_STATUSES),
  createdAt: timeSchema,
  practice: z.boolean(),
  seats: seatsSchema,
  outcome: z.nullable(outcomeSchema),
});

/** Of a match that is not finished. */
const progressSchema = z.object({
  version: z.int(),
  deadline: z.nullable(timeSchema),
  yourSeats: z.array(z.int()),
  toAct: z.array(z.int()),
});

export const matchRowSchema = z.extend(matchSummarySchema, {
  title: z.optional(z.string()),
  ...z.partial(progressSchema).shape,
});

export const invitationSchema = z.object({
  id: z.string(),
  game: z.string(),
  createdAt: timeSchema,
  host: personSchema,
});

const waitShape = { setup: z.unknown(), freeSeats: z.int(), turnSeconds: z.nullable(z.int()) };

export const listingSchema = z.extend(invitationSchema, waitShape);

const matchFrameSchema = z.extend(matchSummarySchema, {
  ...waitShape,
  ...progressSchema.shape,
  rated: z.boolean(),
  viewer: z.nullable(z.int()),
  timedOut: timedOutSchema,
  dice: z.object({ commitment: z.string(), seed: z.nullable(z.string()) }),
});

export const replayItemSchema = z.object({
  version: z.int(),
  at: timeSchema,
  opened: z.optional(z.object({ seats: seatsSchema, seatCount: z.int() })),
  joined: z.optional(z.extend(z.partial(personSchema), { seat: z.int(), entrant: z.unknown() })),
  left: z.optional(playerSchema),
  kicked: z.optional(playerSchema),
  began: z.optional(z.object({ bots: z.array(z.unknown()) })),
  timedOut: z.optional(z.object({ seat: z.int(), alsoLate: z.optional(z.array(z.int())) })),
  ...remedyShape,
  moves: z.array(
    z.object({ seat: z.int(), move: z.unknown(), fixed: z.optional(z.array(z.unknown())) }),
  ),
  events: z.array(z.unknown()),
});

export const replaySchema = z.object({
  id: z.string(),
  game: z.string(),
  rulesVersion: z.int(),
  diceVersion: z.int(),
  seed: z.string(),
  commitment: z.string(),
  practice: z.boolean(),
  seats: seatsSchema,
  input: z.unknown(),
  turnSeconds: z.optional(z.int()),
  finalVersion: z.int(),
  outcome: outcomeSchema,
  items: z.array(replayItemSchema),
  next: z.nullable(z.string()),
});

const logFrameSchema = z.object({
  version: z.int(),
  at: timeSchema,
  joined: z.optional(personSchema),
  left: z.optional(playerSchema),
  kicked: z.optional(playerSchema),
  began: z.optional(z.object({ bots: z.int() })),
  timedOut: timedOutSchema,
  ...remedyShape,
});

export type MatchSummary = z.infer<typeof matchSummarySchema>;
export type MatchRow = z.infer<typeof matchRowSchema>;
export type Invitation = z.infer<typeof invitationSchema>;
export type ReplayPage = z.infer<typeof replaySchema>;

export interface Listing<Setup = unknown> extends z.infer<typeof listingSchema> {
  /** Null if it is too long for a row; the match itself always shows it. */
  setup: Setup | null;
}

export interface MatchReply<
  View = unknown,
  Move = unknown,
  Event = unknown,
  Setup = unknown,
> extends z.infer<typeof matchFrameSchema> {
  /** Null once the match no longer waits. */
  setup: Setup | null;
  /** Null until the match has started, and once it is void. */
  view: View | null;
  legalMoves: Move[];
  events: NarratedEvent<Event>[];
}

export interface LogItem<Move = unknown, Event = unknown> extends z.infer<typeof logFrameSchema> {
  moves: { seat: number; move: Move }[];
  events: NarratedEvent<Event>[];
}

export function isYourTurn({ toAct = [], yourSeats = [] }: MatchRow): boolean {
  return yourSeats.some((seat) => toAct.includes(seat));
}

export interface GameShapes {
  setup: Schema;
  view: Schema;
  move: Schema;
  event: Schema;
}

export function matchSchemaOf({ setup, view, move, event }: GameShapes): z.ZodMiniType<MatchReply> {
  return z.extend(matchFrameSchema, {
    setup,
    view: z.nullable(view),
    legalMoves: z.array(move),
    events: eventsOf(event),
  });
}

export function logItemSchemaOf({ move, event }: GameShapes): z.ZodMiniType<LogItem> {
  return z.extend(logFrameSchema, {
    moves: z.array(z.object({ seat: z.int(), move })),
    events: eventsOf(event),
  });
}

function eventsOf(event: Schema): z.ZodMiniType<NarratedEvent<unknown>[]> {
  return z.array(z.intersection(event, z.object({ text: z.optional(z.string()) })));
}
