// Four play in two teams. Each play opens a window in which the other team may challenge it, and
// anyone may cheer at any time.
import * as z from 'zod/mini';
import { defineGame, illegalMove } from '../../core/index.ts';

export const PLAY = { type: 'play' };
export const PASS = { type: 'pass' };
export const CHALLENGE = { type: 'challenge' };
export const CONCEDE = { type: 'concede' };
export const cheer = (word = 0) => ({ type: 'cheer', word });

const rivalsOf = (seat) => [(seat + 1) % 4, (seat + 3) % 4].sort((one, other) => one - other);
const toAct = ({ turn, reacting }) => (reacting.length > 0 ? reacting : [turn % 4]);
const inTurn = ({ reacting }) => (reacting.length > 0 ? [PASS, CHALLENGE] : [PLAY]);

export const tricksWith = ({ plays = 8, windowSeconds = 5, ...members } = {}) =>
  defineGame({
    name: 'tricks',
    seats: 4,
    schemas: {
      move: z.union([
        z.strictObject({ type: z.enum(['play', 'pass', 'challenge', 'concede']) }),
        z.strictObject({ type: z.literal('cheer'), word: z.int() }),
      ]),
    },
    start: () => ({ state: { turn: 0, reacting: [], points: [0, 0], cheers: 0, conceded: null } }),
    phase: ({ turn, reacting }) => `${turn} ${reacting.length > 0 ? 'reactions' : 'play'}`,
    toAct,
    window: ({ reacting }) => (reacting.length > 0 ? windowSeconds : null),
    outOfTurn: (_state, _seat, { type }) => type === 'cheer' || type === 'concede',
    teamOf: (_state, seat) => seat % 2,
    legalMoves: (state) => [...inTurn(state), cheer(), CONCEDE],
    apply(state, seat, { type }, { dice }) {
      if (type === 'cheer') return { state: { ...state, cheers: state.cheers + 1 } };
      if (type === 'concede') return { state: { ...state, conceded: seat % 2 } };
      if (!inTurn(state).some((move) => move.type === type)) throw illegalMove('now', 'Not now.');
      if (type !== 'pass') state.points[seat % 2] += dice.integer(1, 6);
      if (type === 'play') return { state: { ...state, reacting: rivalsOf(seat) } };
      const reacting = state.reacting.filter((other) => other !== seat);
      return { state: { ...state, reacting, turn: state.turn + Number(reacting.length === 0) } };
    },
    view: (state) => state,
    outcome({ turn, points: [even, odd], conceded }) {
      if (conceded === null && turn < plays) return null;
      const losers = conceded ?? Number(even >= odd);
      return { reason: 'points', ranks: [0, 1, 2, 3].map((seat) => (seat % 2 === losers ? 2 : 1)) };
    },
    onTimeout: (_view, legalMoves) => legalMoves[0],
    publicMoves: true,
    timeBank: { seconds: 60, increment: 2 },
    draws: true,
    undo: true,
    rated: true,
    ...members,
  });

export const tricks = tricksWith();
