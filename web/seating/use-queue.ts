import { useEffect, useRef } from 'preact/hooks';
import type { QueueStatus } from '../../api/rating-actions.ts';
import { useGame, useGameClient } from '../lib/game.ts';
import { openMatch } from '../lib/route.ts';
import { serverNow } from '../lib/server-time.ts';
import { useSession } from '../lib/session.ts';
import { useLoad, type Loading } from '../lib/use-load.ts';
import { useRepeat } from '../lib/use-repeat.ts';

export interface Queue {
  ticket: Loading<QueueStatus>;
  join: () => Promise<void>;
  leave: () => Promise<void>;
}

/** A match that is found is pushed; asking is for a push that was lost. */
const POLL_MS = 5000;
const RENEW_WITHIN_MS = 60_000;

/** The player's place in the queue. It is renewed while they wait, and its match is opened. */
export function useQueue(entry: unknown): Queue {
  const game = useGame().id;
  const api = useGameClient();
  const { live } = useSession();
  const isSearching = useRef(false);

  const ticket = useLoad(() => api.getQueue());
  const isWaiting = ticket.value?.status === 'waiting';

  useEffect(() => {
    const id = ticket.value?.match;
    if (id && isSearching.current) openMatch({ game, id });
    isSearching.current = isWaiting;
  }, [ticket.value]);

  async function join(): Promise<void> {
    const joined = await api.joinQueue({ body: { entry } });
    isSearching.current = true;
    ticket.set(joined);
  }
  const leave = async (): Promise<void> => ticket.set(await api.leaveQueue());

  const isLapsing = (): boolean =>
    Date.parse(ticket.value?.expiresAt ?? '') - serverNow() < RENEW_WITHIN_MS;
  useRepeat(
    () => (isLapsing() ? join().catch(ticket.reload) : ticket.reload()),
    isWaiting ? POLL_MS : null,
  );
  useEffect(() => {
    if (!isWaiting) return undefined;
    const reload = (): void => void ticket.reload();
    return live.listen({
      onMessage: ({ type }) => type === 'changed' && reload(),
      onChange: reload,
    });
  }, [live, isWaiting]);
  return { ticket, join, leave };
}
