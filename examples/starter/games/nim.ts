import { defineGame, illegalMove } from 'turnkeep';
import * as z from 'zod';

export default defineGame({
  name: 'nim',
  instructions: 'Take one to three stones in your turn. Whoever takes the last one wins.',
  seats: 2,
  schemas: {
    setup: z.strictObject({ stones: z.int().min(1).max(99).default(15) }),
    move: z.strictObject({ take: z.int().min(1).max(3) }),
  },

  // The state is plain JSON. A move may change it, or give a new one.
  start: ({ stones }, { dice }) => ({ state: { stones, turn: dice.integer(0, 1) } }),

  toAct: ({ turn }) => [turn],

  apply({ stones }, seat, { take }) {
    if (take > stones) throw illegalMove('too-many', `The pile has only ${stones} left.`);
    return {
      state: { stones: stones - take, turn: 1 - seat },
      events: [{ type: 'took', seat, take }],
    };
  },

  // Players are sent the view and never the state, so this is where a game keeps its secrets.
  view: ({ stones }) => ({ stones }),

  legalMoves: ({ stones }) => [1, 2, 3].filter((take) => take <= stones).map((take) => ({ take })),

  outcome: ({ stones, turn }) =>
    stones > 0 ? null : { reason: 'last-stone', ranks: turn === 0 ? [2, 1] : [1, 2] },

  publicMoves: true,
  narrators: { en: ({ seat, take }, _view, { names }) => `${names[seat]} takes ${take}.` },

  // Leaving a multiple of four wins.
  bot: ({ stones }, legalMoves, { dice }) =>
    legalMoves.find(({ take }) => (stones - take) % 4 === 0) ?? dice.pick(legalMoves),
});
