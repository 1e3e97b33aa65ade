// A player has at most one ticket for a game's queue. It is used up in the transaction that starts
// their match, and removed in the one that ends it.
import type { QueueStatus } from '../../api/rating-actions.ts';
import type { Candidate } from '../../core/engine/matchmaking.ts';
import type { Rules } from '../../core/engine/rules.ts';
import { keyOf, type Key } from '../platform/keys.ts';
import type { Packed } from '../platform/packing.ts';
import { isoTime } from '../platform/response.ts';
import { ifUnchanged, remove, type Indexed, type Write } from '../platform/writes.ts';

export interface TicketSummary extends Candidate {
  player: string;
  expiresAt: number;
}

export interface WaitingTicket extends Indexed<TicketSummary> {
  status: 'waiting';
  /** New with every write, each of which is conditional on the one that was read. */
  id: string;
  /** The rules that accepted the entry. */
  rulesVersion: number;
  /** `sent` is what a metagame made the entry from. */
  data: Packed<{ entry: unknown; sent?: unknown }>;
}

export interface MatchedTicket extends Key {
  status: 'matched';
  id: string;
  match: string;
}

export type Ticket = WaitingTicket | MatchedTicket;

export function ticketKey(game: string, player: string): Key {
  return keyOf('ticket', game, player);
}

/** The waiting tickets, in the order of their ratings. */
export function queueOf(game: string): string {
  return `${game}-queue`;
}

export function isWaiting(
  game: Rules,
  ticket: Ticket | undefined,
  now: number,
): ticket is WaitingTicket {
  return (
    ticket?.status === 'waiting' &&
    now < ticket.summary.expiresAt &&
    ticket.rulesVersion === game.rulesVersion
  );
}

export function cancelTicket(ticket: Ticket): Write {
  return remove(ticket, ifUnchanged('id', ticket.id));
}

export function showTicket(game: Rules, ticket: Ticket | undefined, now: number): QueueStatus {
  if (ticket?.status === 'matched')
    return { status: 'matched', match: ticket.match, expiresAt: null };
  if (!isWaiting(game, ticket, now)) return { status: 'idle', match: null, expiresAt: null };
  return { status: 'waiting', match: null, expiresAt: isoTime(ticket.summary.expiresAt) };
}
