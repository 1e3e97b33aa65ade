import { useEffect, useRef, useState } from 'preact/hooks';
import type { MatchRow } from '../../api/match-shapes.ts';
import { useRepeat } from '../hooks/use-repeat.ts';
import { useWindowEvent } from '../hooks/use-window-event.ts';
import { useSession } from '../session/session.ts';
import { EMPTY_INBOX, withMatch, type Inbox } from './inbox.ts';

/** Only while there is no socket, or the last read has failed. */
const POLL_MS = 30_000;

/** Follows the inbox by pushes. Undefined until it has been read, and while `isWanted` is false. */
export function useInbox(isWanted: boolean): Inbox | undefined {
  const { client, liveClient } = useSession();
  const [inbox, setInbox] = useState<Inbox>();
  /** Set during a read, to what is pushed meanwhile. */
  const heard = useRef<MatchRow[]>(undefined);
  const isBehind = useRef(false);

  async function read(): Promise<void> {
    if (!isWanted) return;
    const meanwhile: MatchRow[] = (heard.current = []);
    try {
      const [matches, invitations] = await Promise.all([
        client.players.listMatches({ query: { status: 'active' } }),
        client.players.listInvitations(),
      ]);
      if (heard.current !== meanwhile) return;
      const fresh = { ...EMPTY_INBOX, invitations: invitations.items };
      setInbox((known) => {
        const ended = [...(known?.matches.values() ?? [])].filter(({ outcome }) => outcome);
        return [...ended, ...matches.items, ...meanwhile].reduce(withMatch, fresh);
      });
      heard.current = undefined;
      isBehind.current = false;
    } catch {
      // The page that is open reports an outage for itself.
      isBehind.current = true;
    }
  }

  useEffect(() => {
    if (!isWanted) return undefined;
    void read();
    const stop = liveClient.listen({
      onChange: () => void (liveClient.isOpen && read()),
      onMessage(message) {
        if (message.type === 'changed') return void read();
        heard.current?.push(message.match);
        return setInbox((known) => known && withMatch(known, message.match));
      },
    });
    return () => {
      stop();
      heard.current = undefined;
      setInbox(undefined);
    };
  }, [liveClient, isWanted]);

  useRepeat(() => (isBehind.current || !liveClient.isOpen) && read(), isWanted ? POLL_MS : null);
  // Moves that the player has made on another device are not pushed.
  useWindowEvent('visibilitychange', () => document.hidden || void read());
  return inbox;
}
