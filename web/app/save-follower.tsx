// Polls, since a stream would hold one of the six connections that all of a browser's tabs share.
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { SAVES_FILE, type Saves } from '../../api/web-headers.ts';
import { useRepeat } from '../hooks/use-repeat.ts';
import { useSession } from '../react/provider.tsx';
import { Alert } from '../ui/messages.tsx';

const POLL_MS = 400;

/** New screens reload the page, new rules make it read again, and a mistake in either is shown. */
export function SaveFollower(): ReactNode {
  const { cache } = useSession();
  const seen = useRef<Saves>(undefined);
  const [mistake, setMistake] = useState<string>();

  async function check(): Promise<void> {
    const saves = (await (await fetch(SAVES_FILE, { cache: 'no-store' })).json()) as Saves;
    const { screens, rules } = seen.current ?? saves;
    if (saves.screens !== screens) location.reload();
    else if (saves.rules !== rules) void cache.refresh('reconnection');
    seen.current = saves;
    setMistake(saves.mistake);
  }
  // The server may be restarting.
  const poll = (): Promise<void> => check().catch(() => undefined);
  useEffect(() => void poll(), []);
  useRepeat(poll, POLL_MS);

  if (mistake === undefined) return null;
  return (
    <Alert floats>
      <p>Your last save has a mistake, so the version before it goes on.</p>
      <pre>{mistake}</pre>
    </Alert>
  );
}
