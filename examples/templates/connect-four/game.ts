import { defineGame, illegalMove } from 'turnkeep';
import * as z from 'zod';

const ROWS = 6;
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

/** Each column lists the seats of its discs, from the bottom. */
type Columns = number[][];

/** Whether the top disc of a column is one of four in a line. */
function makesFour(columns: Columns, x: number, seat: number): boolean {
  const y = columns[x].length - 1;
  const run = (dx: number, dy: number, n = 1): number =>
    columns[x + n * dx]?.[y + n * dy] === seat ? run(dx, dy, n + 1) : n - 1;
  return DIRECTIONS.some(([dx, dy]) => run(dx, dy) + run(-dx, -dy) >= 3);
}

export default defineGame({
  name: 'connect-four',
  instructions: 'Drop a disc into a column. Four of yours in a line win.',
  seats: 2,
  schemas: { move: z.strictObject({ column: z.int().min(0).max(6) }) },
  start: () => ({
    state: { columns: Array.from({ length: 7 }, (): number[] => []), turn: 0, won: false },
  }),
  toAct: ({ turn }) => [turn],
  legalMoves: ({ columns }) =>
    [0, 1, 2, 3, 4, 5, 6].filter((x) => columns[x].length < ROWS).map((column) => ({ column })),
  apply({ columns }, seat, { column }) {
    if (columns[column].length === ROWS) throw illegalMove('full', 'That column is full.');
    const next = columns.with(column, [...columns[column], seat]);
    return { state: { columns: next, turn: 1 - seat, won: makesFour(next, column, seat) } };
  },
  view: (state) => state,
  outcome({ columns, turn, won }) {
    if (won) return { reason: 'four', ranks: turn === 0 ? [2, 1] : [1, 2] };
    return columns.every(({ length }) => length === ROWS)
      ? { reason: 'full', ranks: [1, 1] }
      : null;
  },
  publicMoves: true,

  // Nothing is hidden, so the view is the state. This line gives the game bots at three levels.
  imagine: (view) => view,
  timeBank: { seconds: 300, increment: 3 },
  draws: true,
  undo: true,
  rated: true,
});
