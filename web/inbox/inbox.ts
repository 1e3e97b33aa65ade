// What waits for a player: their matches with other people, and their invitations.
import { createContext } from 'preact';
import { isYourTurn, type Invitation, type MatchRow } from '../../api/match-shapes.ts';

export interface Inbox {
  /** A finished one stays, so that a late reply cannot bring it back. */
  matches: ReadonlyMap<string, MatchRow>;
  invitations: readonly Invitation[];
}

export const EMPTY_INBOX: Inbox = { matches: new Map(), invitations: [] };

export const InboxContext = createContext<Inbox | undefined>(undefined);

export function rivalsIn({ seats, yourSeats = [] }: MatchRow): string[] {
  return seats.flatMap(({ player, name }, seat) =>
    player === null || yourSeats.includes(seat) ? [] : name,
  );
}

/** Leaves out matches alone or against bots, in which nobody is kept waiting. */
export function yourTurnsIn({ matches }: Inbox): MatchRow[] {
  return [...matches.values()].filter(
    (match) => match.status === 'active' && rivalsIn(match).length > 0 && isYourTurn(match),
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

/** By id, the matches that have begun, ended or come to the player's turn, and new invitations. */
export function newsBetween(before: Inbox, after: Inbox): string[] {
  const matches = [...after.matches.values()].filter((match) => {
    const known = before.matches.get(match.id);
    if (rivalsIn(match).length === 0) return false;
    if (match.status !== 'active') return match.status === 'finished' && known?.status === 'active';
    return known?.status !== 'active' || (isYourTurn(match) && !isYourTurn(known));
  });
  const invitations = after.invitations.filter(({ id }) =>
    before.invitations.every((known) => known.id !== id),
  );
  return [...matches, ...invitations].map(({ id }) => id);
}

/** The row as it is now, if a push has told of a later version. */
export function upToDate(row: MatchRow, inbox: Inbox | undefined): MatchRow {
  const known = inbox?.matches.get(row.id);
  return known && row.status !== 'finished' && isNewer(known, row) ? { ...row, ...known } : row;
}

function isNewer({ version = 0 }: MatchRow, known: MatchRow): boolean {
  return version > (known.version ?? 0);
}
