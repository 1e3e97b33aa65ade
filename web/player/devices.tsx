import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Me } from '../../api/players.ts';
import { useTask } from '../hooks/use-task.ts';
import { ignoreNotFound } from '../session/api-errors.ts';
import { useClient } from '../session/session.ts';
import { formatMoment } from '../text/format.ts';
import { Badge } from '../ui/badge.tsx';
import { ConfirmButton, CopyButton } from '../ui/button.tsx';
import { Form } from '../ui/form.tsx';
import { Panel } from '../ui/layout.tsx';
import { Failure, Success } from '../ui/messages.tsx';

interface DevicesProps {
  me: Me;
  reload: () => Promise<void>;
}

export function Devices({ me, reload }: DevicesProps): VNode {
  const { players } = useClient();
  const [added, setAdded] = useState<{ id: string; token: string }>();

  async function addToken(): Promise<void> {
    setAdded(await players.addToken());
    await reload();
  }

  async function revoke(id: string): Promise<void> {
    await players.revokeToken({ id }).catch(ignoreNotFound);
    setAdded((shown) => (shown?.id === id ? undefined : shown));
    await reload();
  }

  return (
    <Panel title="Your devices">
      <ul class="devices" aria-label="Your tokens, by when they were made">
        {me.tokens.map(({ id, createdAt, current }) => (
          <li key={id} class="row spread">
            <span>
              {formatMoment(createdAt)} {id === added?.id && <Badge>New</Badge>}
            </span>
            {current ? <Badge>This browser</Badge> : <Revoke revoke={() => revoke(id)} />}
          </li>
        ))}
      </ul>
      <Form action="Make a token" icon="plus" onSubmit={addToken}>
        <p>A token lets in another device, or a script. Whoever has it plays as you.</p>
      </Form>
      {added && (
        <Success revealKey={added.id}>
          <p>Copy it now, since it is not shown again.</p>
          <code class="token">{added.token}</code>
          <div>
            <CopyButton text={added.token}>Copy token</CopyButton>
          </div>
        </Success>
      )}
    </Panel>
  );
}

function Revoke({ revoke }: { revoke: () => Promise<void> }): VNode {
  const task = useTask();
  return (
    <>
      <ConfirmButton
        action="Revoke"
        warning="Whatever uses this token loses access within a minute."
        onConfirm={() => task.run(revoke)}
      />
      <Failure error={task.error} />
    </>
  );
}
