import { useContext, type ReactNode } from 'react';
import type { Invitation } from '../../api/match-shapes.ts';
import { useClient } from '../react/provider.tsx';
import { useTask } from '../react/use-task.ts';
import { Button } from '../ui/button.tsx';
import { Panel } from '../ui/layout.tsx';
import { Failure } from '../ui/messages.tsx';
import { InboxLink } from './inbox-link.tsx';
import { EMPTY_INBOX, InboxContext, yourTurnsIn } from './inbox.ts';

/** The turn that runs out first is at the top. */
export function InboxPanel(): ReactNode {
  const inbox = useContext(InboxContext) ?? EMPTY_INBOX;
  const turns = yourTurnsIn(inbox).toSorted((one, other) => endOf(one) - endOf(other));
  const waiting = [...turns, ...inbox.invitations];
  if (waiting.length === 0) return null;
  return (
    <Panel title="Waiting for you">
      <ul className="match-list">
        {waiting.map((item) => (
          <li key={item.id}>
            <InboxLink to={item} />
            {'host' in item && <Decline invitation={item} />}
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function Decline({ invitation: { id, host } }: { invitation: Invitation }): ReactNode {
  const client = useClient();
  const task = useTask();
  const decline = (): void => task.run(() => client.players.declineInvitation({ id }));
  return (
    <>
      <Button
        tone="quiet"
        icon="cross"
        label={`Decline ${host.name}'s invitation`}
        isDisabled={task.isBusy}
        onClick={decline}
      >
        Decline
      </Button>
      <Failure error={task.error} />
    </>
  );
}

function endOf({ deadline }: { deadline?: string | null | undefined }): number {
  return deadline ? Date.parse(deadline) : Number.MAX_SAFE_INTEGER;
}
