// A bot's whole turn arrives in one version. This shows it an action at a time.
import { useReducer, useRef } from 'react';
import { useRepeat, useShortcuts } from 'turnkeep/ui';
import { prefersReducedMotion } from '../../shared/screens/motion.ts';
import type { LiveCardMatch, MatchEvent } from './api.ts';
import { isAction } from './events.ts';

export interface BotTurn {
  /** The version on screen has just come, and holds a turn of the bot's. */
  isNew: boolean;
  /** The events of the action on show. Undefined unless the turn is being played out. */
  step: MatchEvent[] | undefined;
  /** The match's events up to the end of that action. */
  told: MatchEvent[];
  skip: () => void;
}

const STEP_MS = 1200;

/** It waits at its first step until the table `isDrawn`. */
export function useBotTurn({ match, events }: LiveCardMatch, isDrawn: boolean): BotTurn {
  const { version } = match;
  // Only the next version is played out, and not one reached by a reload or a jump.
  const progress = useRef({ version: -1, isNext: false, steps: 0 });
  if (progress.current.version !== version) {
    progress.current = { version, isNext: version === progress.current.version + 1, steps: 0 };
  }
  const [, redraw] = useReducer((draws: number) => draws + 1, 0);
  const advance = (steps: number): void => {
    progress.current.steps += steps;
    redraw();
  };

  const ends = progress.current.isNext ? stepEndsOf(match) : [];
  const { steps } = progress.current;
  const end = prefersReducedMotion() ? undefined : ends[steps];
  useRepeat(() => advance(1), end !== undefined && isDrawn ? STEP_MS : null);
  const skip = (): void => advance(ends.length);
  useShortcuts((key) => (key === 'Escape' && end !== undefined ? skip : undefined));
  return {
    isNew: ends.length > 0,
    step: end === undefined ? undefined : match.events.slice(ends[steps - 1] ?? 0, end),
    told: end === undefined ? events : events.slice(0, end - match.events.length),
    skip,
  };
}

/** Each step ends where the bot does its next thing, or where a hero falls. */
function stepEndsOf({ events, seats }: LiveCardMatch['match']): number[] {
  const isOfBot = ({ seat }: MatchEvent): boolean => seats[seat]?.player === null;
  const start = events.findIndex((event) => event.type === 'turn-started' && isOfBot(event));
  if (start === -1) return [];
  const endsStep = (event: MatchEvent): boolean =>
    isAction(event) || event.type === 'turn-ended' || event.type === 'hero-defeated';
  return events.flatMap((event, index) => (index > start && endsStep(event) ? index : []));
}
