import { useEffect, useRef } from 'preact/hooks';
import type { QueueStatus } from '../../api/rating-actions.ts';
import { openMatch } from '../browser/route.ts';
import { useGame, useGameClient } from '../game/game.ts';
import { useLoad, type Loading } from '../hooks/use-load.ts';
import { useRepeat } from '../hooks/use-repeat.ts';
import { serverNow } from '../session/server-time.ts';
import { useSession } from '../session/session.ts';

interface Queue {
  ticket: Loading<QueueStatus>;
  join: () => Promise<void>;
  leave: () => Promise<void>;
}

/** A match that is found is pushed; asking is for a push that was lost. */
const POLL_MS = 5000;
/** A browser may run a hidden tab's timers only once a minute. */
const RENEW_WITHIN_MS = 150_000;

/** The player's place in the queue. It is renewed while they wait, and its match is opened. */
export function useQueue(getEntry: () => unknown): Queue {
  const game = useGame().id;
  const api = useGameClient();
  const { liveClient } = useSession();
  const isSearching = useRef(false);

  const ticket = useLoad(() => api.getQueue());
  const isWaiting = ticket.value?.status === 'waiting';

  useEffect(() => {
    const id = ticket.value?.match;
    if (id && isSearching.current) openMatch({ game, id });
    isSearching.current = isWaiting;
  }, [ticket.value]);

  async function join(): Promise<void> {
    const joined = await api.joinQueue({ body: { entry: getEntry() } });
    isSearching.current = true;
    ticket.set(joined);
  }
  const leave = async (): Promise<void> => ticket.set(await api.leaveQueue());

  /** One that has lapsed, as while the device slept, is not renewed unasked. */
  function keepWaiting(): Promise<void> {
    const leftMs = Date.parse(ticket.value?.expiresAt ?? '') - serverNow();
    return leftMs > 0 && leftMs < RENEW_WITHIN_MS ? join().catch(ticket.reload) : ticket.reload();
  }
  useRepeat(keepWaiting, isWaiting ? POLL_MS : null, { runsHidden: true });
  useEffect(() => {
    if (!isWaiting) return undefined;
    const reload = (): void => void ticket.reload();
    return liveClient.listen({
      onMessage: ({ type }) => type === 'changed' && reload(),
      onChange: reload,
    });
  }, [liveClient, isWaiting]);
  return { ticket, join, leave };
}
