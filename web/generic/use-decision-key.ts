import { useRef } from 'react';
import type { LiveMatch } from '../../api/store/live-match.ts';

/**
 * Changes once the seat's move has been made, by its player or by the clock, or play has gone back.
 * A send that fails leaves it as it is, and so does another seat's move.
 */
export function useDecisionKey({ log, seat, isBusy, refusal }: LiveMatch): string {
  // A narrated game's log is read without its moves, so those played here are counted as well.
  const sent = useRef({ isBusy, played: 0 });
  if (sent.current.isBusy && !isBusy && !refusal) sent.current.played++;
  sent.current.isBusy = isBusy;
  const last = log.findLast(
    ({ undone, timedOut, moves }) =>
      undone !== undefined || timedOut?.seat === seat || moves.some((move) => move.seat === seat),
  );
  return `${last?.version}/${sent.current.played}`;
}
