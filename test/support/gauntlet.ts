// A game that has what the auction lacks: entries, turns, eliminations and private events.
import * as z from 'zod/mini';
import { defineGame, illegalMove } from '../../core/index.ts';

function passing(state, from) {
  const order = state.runners.map((_, step) => (from + 1 + step) % state.runners.length);
  return { ...state, turn: order.find((seat) => !state.runners[seat].isOut) };
}

const knockedOut = (state, seat) => ({
  ...state,
  runners: state.runners.with(seat, { ...state.runners[seat], isOut: true }),
});

/** In turn, each runner rests, or trips a rival out of the race. The last one standing wins. */
export const gauntlet = defineGame({
  name: 'gauntlet',
  seats: { min: 2, max: 4 },
  schemas: {
    setup: z.strictObject({ course: z._default(z.string(), 'meadow') }),
    entry: z.strictObject({ motto: z.string() }),
    move: z.strictObject({ trip: z.nullable(z.int()) }),
  },
  start: (_setup, { seats }) => ({
    state: { turn: 0, runners: seats.map(({ entry, bot }) => ({ ...entry, bot, isOut: false })) },
    events: seats.map(({ entry }, seat) => ({ type: 'reminded', ...entry, visibleTo: [seat] })),
  }),
  toAct: ({ turn }) => [turn],
  apply(state, seat, { trip }) {
    if (trip === null) return { state: passing(state, seat) };
    if (trip === seat || state.runners[trip]?.isOut !== false) {
      throw illegalMove('no-such-rival', 'Trip a rival who is still running.');
    }
    return {
      state: passing(knockedOut(state, trip), seat),
      events: [{ type: 'tripped', seat: trip }],
    };
  },
  view: ({ runners }, viewer) => ({
    out: runners.map(({ isOut }) => isOut),
    motto: runners[viewer]?.motto ?? null,
  }),
  legalMoves: ({ runners }, seat) => [
    { trip: null },
    ...runners.flatMap(({ isOut }, trip) => (isOut || trip === seat ? [] : [{ trip }])),
  ],
  outcome: ({ runners }) =>
    runners.filter(({ isOut }) => !isOut).length > 1
      ? null
      : { reason: 'last-standing', ranks: runners.map(({ isOut }) => (isOut ? 2 : 1)) },
  isOut: ({ runners }, seat) => runners[seat].isOut,
  narrators: {
    en: (event, _view, { names }) =>
      event.type === 'tripped' ? `${names[event.seat]} falls.` : null,
  },
  bot: (_view, legalMoves) => legalMoves.at(-1),
  botEntry: { motto: 'beep' },
});

export const dropOut = (state, seat) => {
  const without = knockedOut(state, seat);
  return {
    state: state.turn === seat ? passing(without, seat) : without,
    events: [{ type: 'tripped', seat }],
  };
};

export const mottoOf = ({ name }) => ({ motto: `${name}'s motto` });
