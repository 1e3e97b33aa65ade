import type { ReactNode } from 'react';
import type { MatchReply } from '../../api/match-shapes.ts';
import type { LiveMatch } from '../../api/store/live-match.ts';
import { useActions } from '../react/use-read.ts';
import { useTask } from '../react/use-task.ts';
import { ConfirmButton } from '../ui/button.tsx';
import { Failure } from '../ui/messages.tsx';

export function Leave({
  live: { match, playKey },
}: {
  live: Pick<LiveMatch, 'playKey'> & { match: MatchReply };
}): ReactNode {
  const api = useActions();
  const task = useTask();
  if (match.yourSeats.every((seat) => match.seats[seat]?.leftBy)) return null;
  const hasRivals = match.seats.some(
    ({ player }, seat) => player && !match.yourSeats.includes(seat),
  );
  return (
    <>
      <ConfirmButton
        action="Leave the match"
        icon="banner"
        warning={
          hasRivals ? 'You cannot come back, and you rank last.' : 'The match ends unfinished.'
        }
        resetKey={playKey}
        onConfirm={() => task.run(() => api.leave({ id: match.id }))}
      />
      <Failure error={task.error} />
    </>
  );
}
