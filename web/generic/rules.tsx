import type { VNode } from 'preact';
import type { GameDescription } from '../../api/service.ts';
import { linkTo } from '../browser/route.ts';
import { useGame } from '../game/game.ts';
import { formatCount } from '../text/format.ts';

export function describeSeats({ min, max }: GameDescription['seats']): string {
  return `A game for ${min === max ? '' : `${min} to `}${formatCount(max, 'player')}.`;
}

export function Rules(): VNode {
  const { name, seats, instructions } = useGame().description;
  return (
    <>
      <p>{describeSeats(seats)}</p>
      {instructions?.split(/\n\s*\n/).map((paragraph, index) => <p key={index}>{paragraph}</p>) ?? (
        <p>
          Its author has written no <code>instructions</code> for it.{' '}
          <a href={linkTo('api', name)}>Its API</a> lists its settings and moves.
        </p>
      )}
    </>
  );
}
