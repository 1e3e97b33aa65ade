import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useRepeat } from '../hooks/use-repeat.ts';
import { serverNow } from '../session/server-time.ts';
import { formatCount, formatDuration } from '../text/format.ts';
import { Badge } from './badge.tsx';

const TICK_MS = 250;
const URGENT_SECONDS = 10;
const HOUR_SECONDS = 3600;

export function Countdown({ deadline }: { deadline: string }): VNode {
  const secondsLeft = (): number => Math.ceil((Date.parse(deadline) - serverNow()) / 1000);
  const seconds = secondsLeft();
  const [, tick] = useState(seconds);
  useRepeat(() => tick(secondsLeft()), seconds > 0 ? TICK_MS : null);
  return (
    <span role="timer" aria-live="off">
      <Badge icon="hourglass" tone={seconds > URGENT_SECONDS ? undefined : 'orange'}>
        {seconds > 0 ? `${formatClock(seconds)} left` : 'Time is up'}
      </Badge>
    </span>
  );
}

function formatClock(seconds: number): string {
  // Three days would otherwise read as two after a second.
  if (seconds >= 2 * HOUR_SECONDS) return formatCount(Math.floor(seconds / HOUR_SECONDS), 'hour');
  if (seconds >= HOUR_SECONDS) return formatDuration(seconds);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
