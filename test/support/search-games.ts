// Small games whose best play is known, for the bots that search.
import * as z from 'zod/mini';
import { defineGame } from '../../core/index.ts';

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) =>
  line.split('').map(Number),
);
const freeIn = (cells) => [...cells.keys()].filter((cell) => cells[cell] === null);

export const ticTacToe = defineGame({
  name: 'tic-tac-toe',
  seats: 2,
  schemas: { move: z.int() },
  start: () => ({ state: { cells: Array(9).fill(null), turn: 0 } }),
  toAct: ({ turn }) => [turn],
  legalMoves: ({ cells }) => freeIn(cells),
  apply: ({ cells }, seat, cell) => ({ state: { cells: cells.with(cell, seat), turn: 1 - seat } }),
  view: (state) => state,
  outcome({ cells, turn }) {
    const isWon = LINES.some((line) => line.every((cell) => cells[cell] === 1 - turn));
    if (isWon) return { reason: 'line', ranks: turn === 0 ? [2, 1] : [1, 2] };
    return cells.includes(null) ? null : { reason: 'full', ranks: [1, 1] };
  },
  imagine: (view) => view,
});

const values = new Map();

/** 1 if the seat to act wins with best play, 0 for a draw, and -1 if it loses. */
function valueOf(state) {
  const key = JSON.stringify(state);
  if (!values.has(key)) {
    const outcome = ticTacToe.outcome(state);
    const value = outcome
      ? -Number(outcome.reason === 'line')
      : Math.max(...freeIn(state.cells).map((cell) => valueOfMove(state, cell)));
    values.set(key, value);
  }
  return values.get(key);
}

const valueOfMove = (state, cell) => -valueOf(ticTacToe.apply(state, state.turn, cell).state);

/** Any of the best moves at tic-tac-toe. */
export const perfectMove = (state, dice) =>
  dice.pick(freeIn(state.cells).filter((cell) => valueOfMove(state, cell) === valueOf(state)));
