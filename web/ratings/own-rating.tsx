import type { ReactNode } from 'react';
import type { Rating } from '../../api/rating-actions.ts';
import { usePlayer } from '../react/provider.tsx';
import { useActions, useRead } from '../react/use-read.ts';
import { formatCount, formatOrdinal } from '../text/format.ts';
import { Failure } from '../ui/messages.tsx';

export function OwnRating(): ReactNode {
  const api = useActions();
  const id = usePlayer().player?.id ?? '';
  const { value, error, reload } = useRead('own-rating', () => api.getRating({ id }));
  if (error !== undefined) return <Failure error={error} retry={reload} />;
  // The line has its height from the start, so that nothing below it moves.
  return <p>{value ? describeRating(value) : '…'}</p>;
}

function describeRating({ rating, matches, rank }: Rating): string {
  if (matches === 0) return `Your rating starts at ${rating}.`;
  const place = rank === null ? 'beyond the first thousand' : formatOrdinal(rank);
  return `Your rating is ${rating} after ${formatCount(matches, 'match', 'matches')}. You are ${place}.`;
}
