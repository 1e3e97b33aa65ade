import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatMoment } from '../lib/format.ts';
import { useClient } from '../lib/session.ts';
import { useLoad } from '../lib/use-load.ts';
import { useTask } from '../lib/use-task.ts';
import { Button, CopyButton } from '../ui/button.tsx';
import { Form } from '../ui/form.tsx';
import { Badge, Panel, Title } from '../ui/layout.tsx';
import { Failure } from '../ui/messages.tsx';
import { Loaded } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';

export function PlayerPage({ name }: { name: string }): VNode {
  const { players } = useClient();
  const me = useLoad(() => players.getMe());
  const [added, setAdded] = useState<{ id: string; token: string }>();
  const revoking = useTask();

  async function addToken(): Promise<void> {
    setAdded(await players.addToken());
    await me.reload();
  }

  const revoke = (id: string): void =>
    revoking.run(async () => {
      await players.revokeToken({ id });
      if (id === added?.id) setAdded(undefined);
      await me.reload();
    });

  return (
    <>
      <Title>{name}</Title>
      <div class="columns">
        <Panel title="Your devices">
          <Loaded from={me}>
            {({ tokens }) => (
              <Table
                rows={tokens}
                keyOf={({ id }) => id}
                columns={[
                  { heading: 'Token made', cell: ({ createdAt }) => formatMoment(createdAt) },
                  {
                    heading: 'Access',
                    isTight: true,
                    cell: ({ id, current }) =>
                      current ? (
                        <Badge>This browser</Badge>
                      ) : (
                        <Button onClick={() => revoke(id)}>Revoke</Button>
                      ),
                  },
                ]}
              />
            )}
          </Loaded>
          <Failure error={revoking.error} />
        </Panel>
        <Panel title="Play elsewhere">
          <Form action="Make a token" icon="plus" onSubmit={addToken}>
            <p>
              There is no password: this browser holds the only key to your player. A second token
              lets in another device, or a script. Whoever has it plays as you.
            </p>
          </Form>
          {added && (
            <div class="row" role="status">
              <code>{added.token}</code>
              <CopyButton text={added.token}>Copy token</CopyButton>
            </div>
          )}
        </Panel>
      </div>
    </>
  );
}
