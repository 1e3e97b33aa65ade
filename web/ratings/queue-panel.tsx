import type { VNode } from 'preact';
import { linkToMatch } from '../browser/route.ts';
import { useGame } from '../game/game.ts';
import { Form } from '../ui/form.tsx';
import { Panel } from '../ui/layout.tsx';
import { Loaded } from '../ui/states.tsx';
import { OwnRating } from './own-rating.tsx';
import { useQueue } from './use-queue.ts';

export function QueuePanel({ getEntry }: { getEntry: () => unknown }): VNode {
  const game = useGame();
  const { ticket, join, leave } = useQueue(getEntry);
  return (
    <Panel title="A rated match">
      <OwnRating />
      <Loaded from={ticket}>
        {({ status, match }) => {
          if (match !== null) {
            return (
              <a href={linkToMatch(game.id, match)}>Your rated match is still being played.</a>
            );
          }
          const isWaiting = status === 'waiting';
          return (
            <Form
              action={isWaiting ? 'Stop looking' : 'Find a match'}
              icon={isWaiting ? 'cross' : 'crown'}
              onSubmit={isWaiting ? leave : join}
            >
              <p role="status">
                {isWaiting
                  ? 'Looking for players. If you leave this page, the search goes on for up to five minutes.'
                  : 'Play against the clock, with players of a like rating.'}
              </p>
            </Form>
          );
        }}
      </Loaded>
    </Panel>
  );
}
