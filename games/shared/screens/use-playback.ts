import { useLayoutEffect, useRef, useState } from 'react';
import { useRepeat } from 'turnkeep/ui';
import { prefersReducedMotion } from './motion.ts';

interface Playback<Event> {
  /** The events told so far. */
  told: Event[];
  isPlaying: boolean;
  skip: () => void;
  rewind: () => void;
}

interface PlaybackOptions {
  beatMs: number;
  from: 'start' | 'now';
  /** This many of the first events never wait for their beat. */
  toldAtOnce?: number;
}

/** A backlog longer than this is told several events a beat. */
const MAX_BEATS = 20;

/**
 * Tells, one by one, events that arrived together. With reduced motion it tells them at once.
 * When the events go back to an earlier version's, it shows those whole and goes on from there.
 */
export function usePlayback<Event>(
  events: Event[],
  { beatMs, from, toldAtOnce = 0 }: PlaybackOptions,
): Playback<Event> {
  const [position, setPosition] = useState(from === 'start' ? 0 : events.length);
  const lastLength = useRef(events.length);
  const hasGoneBack = events.length < lastLength.current;
  useLayoutEffect(() => {
    lastLength.current = events.length;
    if (hasGoneBack) setPosition(events.length);
  }, [events.length]);

  const count =
    hasGoneBack || prefersReducedMotion() ? events.length : Math.max(position, toldAtOnce);
  const backlog = events.length - count;
  useRepeat(() => setPosition(count + Math.ceil(backlog / MAX_BEATS)), backlog > 0 ? beatMs : null);
  return {
    told: events.slice(0, count),
    isPlaying: backlog > 0,
    skip: () => setPosition(events.length),
    rewind: () => setPosition(0),
  };
}
