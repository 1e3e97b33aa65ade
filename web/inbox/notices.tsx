import { useContext, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { without } from '../../core/engine/lists.ts';
import { Button } from '../ui/button.tsx';
import { InboxLink } from './inbox-link.tsx';
import { EMPTY_INBOX, InboxContext, newsBetween } from './inbox.ts';

const MAX_SHOWN = 3;

/** Tells, over any page, of what has happened in the matches that are not on screen. */
export function Notices({ openMatch }: { openMatch: string | undefined }): ReactNode {
  const inbox = useContext(InboxContext);
  const previous = useRef(inbox);
  const [news, setNews] = useState<string[]>([]);
  useLayoutEffect(() => {
    const fresh = previous.current && inbox ? newsBetween(previous.current, inbox) : [];
    previous.current = inbox;
    setNews((earlier) => [...without(earlier, fresh), ...fresh].filter((id) => id !== openMatch));
  }, [inbox, openMatch]);

  const { matches, invitations } = inbox ?? EMPTY_INBOX;
  const known = [...matches, ...invitations];
  const shown = news.flatMap((id) => known.find((item) => item.id === id) ?? []).slice(-MAX_SHOWN);
  return (
    <aside className="notices match-list" aria-label="News" aria-live="polite">
      {shown.map((item) => (
        <div key={item.id} className="framed">
          <InboxLink to={item} />
          <Button
            tone="quiet"
            icon="cross"
            label="Dismiss"
            onClick={() => setNews(without(news, [item.id]))}
          />
        </div>
      ))}
    </aside>
  );
}
