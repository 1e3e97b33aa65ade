import type { ReactNode } from 'react';
import { useClient } from '../react/provider.tsx';
import { useTask } from '../react/use-task.ts';
import { ConfirmButton } from '../ui/button.tsx';
import { Panel } from '../ui/layout.tsx';
import { Failure } from '../ui/messages.tsx';
import { useForgetPlayer } from './farewell.ts';

export function DeletePlayer({ name }: { name: string }): ReactNode {
  const client = useClient();
  const forgetPlayer = useForgetPlayer();
  const task = useTask();

  async function deletePlayer(): Promise<void> {
    await client.players.deleteMe();
    await forgetPlayer(`${name} has been deleted.`);
  }

  return (
    <Panel title="Delete your player">
      <p>
        This removes your ratings, your solo matches and whatever you own in each game, and may
        forfeit a match in play. Matches with other people remain, with your name in them.
      </p>
      <ConfirmButton
        action="Delete"
        icon="skull"
        warning={`${name} will be gone from every device. This cannot be undone.`}
        onConfirm={() => task.run(deletePlayer)}
      />
      <Failure error={task.error} />
    </Panel>
  );
}
