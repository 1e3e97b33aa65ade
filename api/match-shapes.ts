// The replies that every game shares, over its own view, moves and events.
import * as z from 'zod/mini';
import { MATCH_STATUSES } from '../core/engine/match.ts';

export const timeSchema = z.string();

export const seatsSchema = z.array(z.object({ player: z.nullable(z.string()), name: z.string() }));

export const outcomeSchema = z.object({
  reason: z.string(),
  winner: z.nullable(z.object({ side: z.int(), name: z.string() })),
  score: z.optional(z.int()),
});

export const matchSummarySchema = z.object({
  id: z.string(),
  game: z.string(),
  status: z.enum(MATCH_STATUSES),
  createdAt: timeSchema,
  practice: z.boolean(),
  seats: seatsSchema,
  outcome: z.nullable(outcomeSchema),
});

const matchFrameSchema = z.extend(matchSummarySchema, {
  version: z.int(),
  deadline: z.nullable(timeSchema),
  yourSeats: z.array(z.int()),
  toAct: z.array(z.int()),
  dice: z.object({ commitment: z.string(), seed: z.nullable(z.string()) }),
});

export const replayEntrySchema = z.object({
  version: z.int(),
  at: timeSchema,
  joined: z.optional(z.object({ seat: z.int(), entrant: z.unknown() })),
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
  finalVersion: z.int(),
  outcome: outcomeSchema,
  items: z.array(replayEntrySchema),
  next: z.nullable(z.string()),
});

export type MatchSummary = z.infer<typeof matchSummarySchema>;
export type ReplayPage = z.infer<typeof replaySchema>;
export type NarratedEvent<Shown> = Shown & { text?: string | undefined };

export interface MatchReply<View, Move, Shown> extends z.infer<typeof matchFrameSchema> {
  /** Null until the match has started. */
  view: View | null;
  legalMoves: Move[];
  events: NarratedEvent<Shown>[];
}

export interface LogEntry<Move, Shown> {
  version: number;
  at: string;
  moves: { seat: number; move: Move }[];
  events: NarratedEvent<Shown>[];
}

export interface GameShapes<View, Move, Shown> {
  view: z.ZodMiniType<View>;
  move: z.ZodMiniType<Move>;
  shown: z.ZodMiniType<Shown>;
}

export function matchSchemaOf<View, Move, Shown>(
  shapes: GameShapes<View, Move, Shown>,
): z.ZodMiniType<MatchReply<View, Move, Shown>> {
  return z.extend(matchFrameSchema, {
    view: z.nullable(shapes.view),
    legalMoves: z.array(shapes.move),
    events: eventsOf(shapes.shown),
  });
}

export function logEntrySchemaOf<View, Move, Shown>(
  shapes: GameShapes<View, Move, Shown>,
): z.ZodMiniType<LogEntry<Move, Shown>> {
  return z.object({
    version: z.int(),
    at: timeSchema,
    moves: z.array(z.object({ seat: z.int(), move: shapes.move })),
    events: eventsOf(shapes.shown),
  });
}

function eventsOf<Shown>(shown: z.ZodMiniType<Shown>): z.ZodMiniType<NarratedEvent<Shown>[]> {
  return z.array(z.intersection(shown, z.object({ text: z.optional(z.string()) })));
}
