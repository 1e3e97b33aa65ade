import { defineScreens, type BoardProps } from 'turnkeep/react';
// Only the game's type is imported, so its rules stay on the server.
import type game from './game.ts';
import './board.css';

const ROWS = [5, 4, 3, 2, 1, 0];

export function Board({ view, legalMoves, move, seat, names }: BoardProps<typeof game>) {
  return (
    <div className="connect-four" data-seat={seat}>
      {view.columns.map((discs, column) => {
        const isOpen = legalMoves.some((legal) => legal.column === column);
        const owners = discs.map((owner) => names[owner]).join(', ');
        return (
          // Unlike `disabled`, `aria-disabled` keeps the keyboard's place during the other's turn.
          <button
            key={column}
            aria-label={`Column ${column}`}
            aria-description={owners ? `From the bottom: ${owners}` : 'Empty'}
            aria-disabled={!isOpen}
            onClick={() => isOpen && move({ column })}
          >
            {ROWS.map((row) => (
              <span key={row} data-next={row === discs.length}>
                {row < discs.length && <i data-seat={discs[row]} />}
              </span>
            ))}
          </button>
        );
      })}
    </div>
  );
}

export default defineScreens<typeof game>({
  title: 'Connect Four',
  tagline: 'Drop your discs, and make a line of four.',
  hue: 215,
  Board,

  // The disc falls at once, while the move is on its way to the server.
  predict: (view, { column }, seat) => ({
    ...view,
    columns: view.columns.with(column, [...view.columns[column], seat]),
  }),
});
