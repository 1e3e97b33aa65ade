import type { BoardProps } from 'turnkeep/react';
import { Figures } from 'turnkeep/ui';
import type metagame from '../metagame.ts';

export function Board({ view, events, names, legalMoves, move }: BoardProps<typeof metagame>) {
  const rounds = events.filter(({ type }) => type === 'shown');
  return (
    <div className="arena">
      <Figures of={Object.fromEntries(names.map((name, seat) => [name, view.points[seat]]))} />
      <ol aria-label="Rounds">
        {rounds.map(({ cards }, round) => (
          <li key={round}>
            {cards.map((card, seat) => (
              <span key={seat} className="arena-card" data-lost={card < cards[1 - seat]}>
                {card} <small>{names[seat]}</small>
              </span>
            ))}
          </li>
        ))}
      </ol>
      {view.hand && (
        <div role="group" aria-label="Your hand">
          {view.hand.map((card, place) => (
            <button
              key={place}
              className="arena-card"
              aria-label={`Play the ${card}`}
              aria-disabled={legalMoves.length === 0}
              onClick={() => legalMoves.length > 0 && move({ card })}
            >
              {card}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
