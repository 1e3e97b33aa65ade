// Where one player holds both seats, a seat's cards are shown only to whoever asks for them.
import { useState } from 'react';
import type { LiveCardMatch, MatchEvent } from './api.ts';
import { isDraw } from './events.ts';

interface HotSeat {
  /** The match without the cards that nobody has asked to see. */
  live: LiveCardMatch;
  /** The seat whose hand is held back, if any. */
  hiddenSeat: number | undefined;
  reveal: () => void;
}

export function useHotSeat(live: LiveCardMatch): HotSeat {
  const { match, view, events } = live;
  const { viewer, yourSeats } = match;
  const [revealedTurn, setRevealedTurn] = useState<string>();
  // The end hides the cards again, since both players then look at the screen.
  const isOver = match.status === 'finished' || live.isPast === true;
  const turn = `${viewer}/${view.players[viewer ?? 0]?.turn}/${isOver}`;
  const reveal = (): void => setRevealedTurn(turn);
  if (viewer === null || yourSeats.length < 2) {
    return { live, hiddenSeat: undefined, reveal };
  }

  const shownSeat = revealedTurn === turn ? viewer : undefined;
  const players = view.players.map((player, seat) =>
    seat === shownSeat ? player : { ...player, hand: null },
  );
  // The event stays, so that the story keeps its length; without its text it is not narrated.
  const withoutSecret = (event: MatchEvent): MatchEvent =>
    isDraw(event) && event.seat !== shownSeat && 'card' in event && event.card
      ? { ...event, text: undefined }
      : event;
  return {
    live: {
      ...live,
      view: { ...view, players },
      events: events.map(withoutSecret),
    },
    hiddenSeat: shownSeat === undefined ? viewer : undefined,
    reveal,
  };
}
