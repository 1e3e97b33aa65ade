import { createContext, useContext } from 'react';
import type { Review } from './use-review.ts';

/** How the player has chosen to look at the match on screen. */
export interface Viewing {
  setLanguage: (code: string) => void;
  /** Of the player's several seats. Undefined follows the one that is to act. */
  chosenSeat: number | undefined;
  chooseSeat: (seat: number | undefined) => void;
  /** Once the match is over. */
  review: Review | undefined;
  /** The screen shows an earlier version of a finished match. */
  isPast: boolean;
}

export const ViewingContext = createContext<Viewing | undefined>(undefined);

export function useViewing(): Viewing {
  const viewing = useContext(ViewingContext);
  if (!viewing) throw new Error("This works only within a match's screen.");
  return viewing;
}
