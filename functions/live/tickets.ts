// A ticket stands in a socket's address in place of a token. It is signed, so nothing stores it.
import { createHmac } from 'node:crypto';
import type { Caller } from '../platform/request.ts';
import type { Table } from '../platform/table.ts';
import {
  hashOf,
  matchesHash,
  mayUseToken,
  playerKey,
  type PlayerItem,
} from '../players/player-store.ts';

const TICKET_LIFETIME_MS = 60_000;

interface TicketHolder {
  player: PlayerItem;
  tokenId: string;
  language: string;
}

export function makeTicket({ id, tokenId, secret }: Caller, language: string, now: number): string {
  return signed([id, tokenId, language, now + TICKET_LIFETIME_MS].join('.'), secret);
}

/** Undefined unless the ticket is genuine and fresh, and its token still works. */
export async function checkTicket(
  table: Table,
  ticket: string,
  now: number,
): Promise<TicketHolder | undefined> {
  const fields = ticket.split('.').slice(0, 4);
  const [id = '', tokenId = '', language = '', expiresAt] = fields;
  if (!(now < Number(expiresAt))) return undefined;
  const player = await table.get<PlayerItem>(playerKey(id));
  const isGenuine = player && matchesHash(ticket, hashOf(signed(fields.join('.'), player.secret)));
  return isGenuine && mayUseToken(player, tokenId) ? { player, tokenId, language } : undefined;
}

function signed(text: string, secret: string): string {
  const message = JSON.stringify(['ticket', text]);
  return `${text}.${createHmac('sha256', secret).update(message).digest('base64url')}`;
}
