import type { VNode } from 'preact';
import type { Rating } from '../../api/rating-actions.ts';
import { useGameClient } from '../game/game.ts';
import { useLoad } from '../hooks/use-load.ts';
import { useSession } from '../session/session.ts';
import { formatCount, formatOrdinal } from '../text/format.ts';
import { Failure } from '../ui/messages.tsx';

export function OwnRating(): VNode {
  const api = useGameClient();
  const id = useSession().player?.id ?? '';
  const { value, error, reload } = useLoad(() => api.getRating({ id }));
  if (error !== undefined) return <Failure error={error} retry={reload} />;
  // The line has its height from the start, so that nothing below it moves.
  return <p>{value ? describeRating(value) : '…'}</p>;
}

function describeRating({ rating, matches, rank }: Rating): string {
  if (matches === 0) return `Your rating starts at ${rating}.`;
  const place = rank === null ? 'beyond the first thousand' : formatOrdinal(rank);
  return `Your rating is ${rating} after ${formatCount(matches, 'match', 'matches')}. You are ${place}.`;
}
