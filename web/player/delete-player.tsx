import type { VNode } from 'preact';
import { linkTo } from '../browser/route.ts';
import { useTask } from '../hooks/use-task.ts';
import { useSession } from '../session/session.ts';
import { ConfirmButton } from '../ui/button.tsx';
import { Panel } from '../ui/layout.tsx';
import { Failure } from '../ui/messages.tsx';

export function DeletePlayer({ name }: { name: string }): VNode {
  const { client, forgetPlayer } = useSession();
  const task = useTask();

  async function deletePlayer(): Promise<void> {
    await client.players.deleteMe();
    await forgetPlayer(`${name} has been deleted.`);
    location.hash = linkTo();
  }

  return (
    <Panel title="Delete your player">
      <p>
        This removes your ratings, heroes, decks, maps and solo matches, and may forfeit a match in
        play. Matches with other people remain, with your name in them.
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
