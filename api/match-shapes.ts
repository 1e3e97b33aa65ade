// The types of the replies that every game shares, over its own view, moves and events.
import type * as z from 'zod/mini';
import type { NarratedEvent } from '../core/engine/sight.ts';
import type { logFrameSchema, replaySchema } from './replies/history.ts';
import type { matchFrameSchema, matchRowSchema, summarySchema } from './replies/match.ts';
import type { invitationSchema, listingSchema } from './replies/seating.ts';

export type MatchSummary = z.infer<typeof summarySchema>;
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
  moves: { seat: number; move: Move; eventsBefore?: number | undefined }[];
  events: NarratedEvent<Event>[];
}

export function isYourTurn({ toAct = [], yourSeats = [] }: MatchRow): boolean {
  return yourSeats.some((seat) => toAct.includes(seat));
}
