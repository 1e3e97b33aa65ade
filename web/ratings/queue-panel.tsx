import { useEffect, useRef, type ReactNode } from 'react';
import { linkToMatch, openMatch } from '../browser/route.ts';
import { useGame } from '../game/game.ts';
import { useQueue } from '../react/use-play.ts';
import { Form } from '../ui/form.tsx';
import { Panel } from '../ui/layout.tsx';
import { Loaded } from '../ui/states.tsx';
import { OwnRating } from './own-rating.tsx';

export function QueuePanel(props: { getEntry: () => unknown; isDisabled: boolean }): ReactNode {
  const game = useGame().id;
  const queue = useQueue(game);

  // A match that was found before this page opened is only linked to.
  const wasUnmatched = useRef(false);
  useEffect(() => {
    const id = queue.value?.match;
    if (id && wasUnmatched.current) openMatch({ game, id });
    wasUnmatched.current = id === null;
  }, [queue.value]);

  return (
    <Panel title="A rated match">
      <OwnRating />
      <Loaded from={queue}>
        {({ status, match, join, leave }) => {
          if (match !== null) {
            return <a href={linkToMatch(game, match)}>Your rated match is still being played.</a>;
          }
          const isWaiting = status === 'waiting';
          return (
            <Form
              action={isWaiting ? 'Stop looking' : 'Find a match'}
              icon={isWaiting ? 'cross' : 'crown'}
              isDisabled={props.isDisabled}
              onSubmit={isWaiting ? leave : () => join(props.getEntry())}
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
