import { useState, type ReactNode } from 'react';
import type { Me } from '../../api/players.ts';
import { hasCode } from '../../api/store/api-errors.ts';
import { useClient } from '../react/provider.tsx';
import { useTask } from '../react/use-task.ts';
import { formatMoment } from '../text/format.ts';
import { Badge } from '../ui/badge.tsx';
import { ConfirmButton, CopyButton } from '../ui/button.tsx';
import { Form } from '../ui/form.tsx';
import { Panel } from '../ui/layout.tsx';
import { Failure, Success } from '../ui/messages.tsx';

export function Devices({ me }: { me: Me }): ReactNode {
  const { players } = useClient();
  const [added, setAdded] = useState<{ id: string; token: string }>();

  async function addToken(): Promise<void> {
    setAdded(await players.addToken());
  }

  async function revoke(id: string): Promise<void> {
    // Another device may have revoked it first.
    await players.revokeToken({ id }).catch((error: unknown) => {
      if (!hasCode(error, 'not-found')) throw error;
    });
    setAdded((shown) => (shown?.id === id ? undefined : shown));
  }

  return (
    <Panel title="Your devices">
      <ul className="devices" aria-label="Your tokens, by when they were made">
        {me.tokens.map(({ id, createdAt, current }) => (
          <li key={id} className="row spread">
            <span>
              <code>{shortIdOf(id)}</code> {formatMoment(createdAt)}{' '}
              {id === added?.id && <Badge>New</Badge>}
            </span>
            {current ? (
              <Badge>This browser</Badge>
            ) : (
              <Revoke name={shortIdOf(id)} revoke={() => revoke(id)} />
            )}
          </li>
        ))}
      </ul>
      <Form action="Make a token" icon="plus" onSubmit={addToken}>
        <p>A token lets in another device, or a script. Whoever has it plays as you.</p>
      </Form>
      {added && (
        <Success revealKey={added.id}>
          <p>
            This token is listed as <code>{shortIdOf(added.id)}</code>. Copy it now, since it is not
            shown again.
          </p>
          <code className="token">{added.token}</code>
          <div>
            <CopyButton text={added.token}>Copy token</CopyButton>
          </div>
        </Success>
      )}
    </Panel>
  );
}

/** Each device sees its own beside "This browser", so a player can tell which one to revoke. */
function shortIdOf(id: string): string {
  return id.slice(0, 6);
}

function Revoke({ name, revoke }: { name: string; revoke: () => Promise<void> }): ReactNode {
  const task = useTask();
  return (
    <>
      <ConfirmButton
        action="Revoke"
        label={`Revoke ${name}`}
        warning="Whatever uses this token loses access within a minute."
        onConfirm={() => task.run(revoke)}
      />
      <Failure error={task.error} />
    </>
  );
}
