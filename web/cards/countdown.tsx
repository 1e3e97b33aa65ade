import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatDuration } from '../lib/format.ts';
import { useRepeat } from '../lib/use-repeat.ts';
import { Badge } from '../ui/layout.tsx';

const TICK_MS = 1000;

/** By this device's clock, and so only a guide: the server says when a timeout may be claimed. */
export function Countdown({ deadline }: { deadline: string }): VNode {
  const [, tick] = useState(0);
  const seconds = Math.ceil((Date.parse(deadline) - Date.now()) / 1000);
  useRepeat(() => tick(Date.now()), seconds > 0 ? TICK_MS : null);
  return (
    <span role="timer">
      <Badge icon="hourglass" tone={seconds > 0 ? undefined : 'fire'}>
        {seconds > 0 ? `${formatDuration(seconds)} left` : 'Time is up'}
      </Badge>
    </span>
  );
}
