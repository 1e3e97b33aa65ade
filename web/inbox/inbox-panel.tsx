import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { Panel } from '../ui/layout.tsx';
import { InboxLink } from './inbox-link.tsx';
import { EMPTY_INBOX, InboxContext, yourTurnsIn } from './inbox.ts';

/** The turn that runs out first is at the top. */
export function InboxPanel(): VNode | null {
  const inbox = useContext(InboxContext) ?? EMPTY_INBOX;
  const turns = yourTurnsIn(inbox).toSorted((one, other) => endOf(one) - endOf(other));
  const waiting = [...turns, ...inbox.invitations];
  if (waiting.length === 0) return null;
  return (
    <Panel title="Waiting for you">
      <ul class="match-list">
        {waiting.map((item) => (
          <li key={item.id}>
            <InboxLink to={item} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function endOf({ deadline }: { deadline?: string | null | undefined }): number {
  return deadline ? Date.parse(deadline) : Number.MAX_SAFE_INTEGER;
}
