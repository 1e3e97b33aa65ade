// Polls, since a stream would hold one of the six connections that all of a browser's tabs share.
import type { Cache } from '../../api/store/cache.ts';
import type { Stop } from '../../api/store/observable.ts';
import { SAVES_FILE } from '../../api/web-headers.ts';

interface Saves {
  screens: string;
  rules: string;
}

const POLL_MS = 400;

let seen: Saves | undefined;

/** New screens reload the page. New rules only make it read again. */
export function followSaves(cache: Cache): Stop {
  async function check(): Promise<void> {
    const response = await fetch(SAVES_FILE, { cache: 'no-store' });
    const saves = (await response.json()) as Saves;
    if (seen && saves.screens !== seen.screens) location.reload();
    else if (seen && saves.rules !== seen.rules) void cache.refresh('reconnection');
    seen = saves;
  }
  // The server may be restarting.
  const poll = (): void => void ((seen && document.hidden) || check().catch(() => undefined));
  poll();
  const timer = setInterval(poll, POLL_MS);
  return () => clearInterval(timer);
}
