import { useState } from 'preact/hooks';
import { prefersStillness } from '../lib/motion.ts';
import { useRepeat } from '../lib/use-repeat.ts';

export interface Playback<Event> {
  /** The events told so far. */
  told: Event[];
  isPlaying: boolean;
  skip: () => void;
  rewind: () => void;
}

/** A backlog longer than this is told several events a beat. */
const UNHURRIED_BEATS = 20;

/** Tells, one by one, events that arrived together. With reduced motion it tells them at once. */
export function usePlayback<Event>(
  events: Event[],
  { beatMs, from }: { beatMs: number; from: 'start' | 'now' },
): Playback<Event> {
  const [position, setPosition] = useState(from === 'start' ? 0 : events.length);
  const count = prefersStillness() ? events.length : position;
  const backlog = events.length - count;
  useRepeat(
    () => setPosition(count + Math.ceil(backlog / UNHURRIED_BEATS)),
    backlog > 0 ? beatMs : null,
  );
  return {
    told: events.slice(0, count),
    isPlaying: backlog > 0,
    skip: () => setPosition(events.length),
    rewind: () => setPosition(0),
  };
}
