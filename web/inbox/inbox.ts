// What waits for a player: their matches with other people, and their invitations.
import { createContext } from 'preact';
import type { Invitation, MatchRow } from '../../api/match-shapes.ts';

export interface Inbox {
  /** A finished one stays, so that a late reply cannot bring it back. */
  matches: ReadonlyMap<string, MatchRow>;
  invitations: readonly Invitation[];
}

export const EMPTY_INBOX: Inbox = { matches: new Map(), invitations: [] };

export const InboxContext = createContext<Inbox | undefined>(undefined);

export function isYourTurn({ toAct = [], yourSeats = [] }: MatchRow): boolean {
  return yourSeats.some((seat) => toAct.includes(seat));
}

export function rivalsIn({ seats, yourSeats = [] }: MatchRow): string[] {
  return seats.flatMap(({ player, name }, seat) =>
    player === null || yourSeats.includes(seat) ? [] : name,
  );
}

/** Alone or among bots it is always one's turn, and nobody is kept waiting. */
export function matchesInPlay({ matches }: Inbox): MatchRow[] {
  return [...matches.values()].filter(
    (match) => match.status === 'active' && rivalsIn(match).length > 0,
  );
}

export function withMatch(inbox: Inbox, match: MatchRow): Inbox {
  const known = inbox.matches.get(match.id);
  if (known ? !isNewer(match, known) : !match.yourSeats?.length) return inbox;
  return {
    matches: new Map(inbox.matches).set(match.id, match),
    invitations: inbox.invitations.filter(({ id }) => id !== match.id),
  };
}

/** The matches that have begun or come to the player's turn, and the new invitations, by id. */
export function newsBetween(before: Inbox, after: Inbox): string[] {
  const matches = matchesInPlay(after).filter((match) => {
    const known = before.matches.get(match.id);
    return known?.status !== 'active' || (isYourTurn(match) && !isYourTurn(known));
  });
  const invitations = after.invitations.filter(({ id }) =>
    before.invitations.every((known) => known.id !== id),
  );
  return [...matches, ...invitations].map(({ id }) => id);
}

function isNewer({ version = 0 }: MatchRow, known: MatchRow): boolean {
  return version > (known.version ?? 0);
}
