import { describe, expect, test } from 'vitest';
import { makeDice } from '../../../core/engine/dice.ts';
import { sumOf } from '../../../core/engine/lists.ts';
import { rulesOf } from '../../../core/engine/rules.ts';
import { defineGame } from '../../../core/index.ts';
import { verifyReplay } from '../../../core/play.ts';
import { searchWithin, STEPS } from '../../../core/search/search-bots.ts';
import { checkGame, playMatch } from '../../../core/testing/index.ts';
import connectFour from '../../../examples/templates/connect-four/game.ts';
import { perfectMove, ticTacToe } from '../../support/search-games.ts';
import { tricks } from '../../support/tricks.ts';

const SEEDS = ['a', 'b', 'c', 'd', 'e', 'f'];
const winnerIs = (seat) => ({ reason: 'won', ranks: seat === 0 ? [1, 2] : [2, 1] });

/** The move that a bot makes from a state, through the view alone. */
function chosen(game, state, seat, { level = 'medium', seed = 'seed', time, seatCount = 2 } = {}) {
  const rules = rulesOf(game);
  const known = { view: rules.view(state, seat), legalMoves: rules.legalMoves(state, seat, 0) };
  const position = { ...known, seat, seatCount, now: 0, dice: makeDice(seed) };
  return searchWithin(time)(rules)(position, level);
}

const fourAfter = (...columns) =>
  columns.reduce(
    (state, column) => connectFour.apply(state, state.turn, { column }).state,
    connectFour.start().state,
  );

describe('a bot that searches', () => {
  test.each(['easy', 'medium', 'hard'])(
    'takes a win at the level %s, before it blocks',
    (level) => {
      const state = fourAfter(0, 6, 0, 6, 0, 6);
      for (const seed of SEEDS)
        expect(chosen(connectFour, state, 0, { level, seed })).toEqual({ column: 0 });
    },
  );

  test('takes a win among more moves than its budget can play out', () => {
    const game = {
      ...ticTacToe,
      toAct: () => [0],
      legalMoves: ({ steps }) => [...Array(steps === 0 ? 400 : 2).keys()],
      apply: ({ steps }, _seat, move) => ({ state: { steps: steps + 1, won: move === 321 } }),
      outcome: ({ steps, won }) => (won || steps === 200 ? winnerIs(won ? 0 : 1) : null),
    };
    for (const seed of SEEDS)
      expect(chosen(game, { steps: 0 }, 0, { level: 'easy', seed })).toBe(321);
  });

  test('sees a trap two moves ahead', () => {
    for (const seed of SEEDS) {
      const { column } = chosen(connectFour, fourAfter(2, 2, 3), 1, { level: 'hard', seed });
      expect([1, 4]).toContain(column);
    }
  });

  test('draws with perfect play at tic-tac-toe, and its matches verify', () => {
    for (const seed of SEEDS) {
      const dice = makeDice(seed);
      const match = playMatch(ticTacToe, { bots: 1, botLevel: 'hard', seed });
      while (!match.outcome) match.move(0, perfectMove(match.state, dice));
      expect(match.outcome.reason).toBe('full');
      expect(verifyReplay(ticTacToe, match.replay())).toEqual({ verified: true });
    }
  });

  test('gives the same match for the same seed', () => {
    const played = (seed) => {
      const match = playMatch(connectFour, { bots: 1, botLevel: 'easy', seed });
      for (let turn = 0; turn < 5 && !match.outcome; turn++) match.move(0, { column: turn });
      return match.state;
    };
    expect(played('one')).toEqual(played('one'));
    expect(played('one')).not.toEqual(played('two'));
  });

  test('plays only if the game has no `bot`, or a level is chosen', () => {
    const own = { ...ticTacToe, bot: (_view, legalMoves) => legalMoves[0] };
    const answer = (game, botLevel) =>
      playMatch(game, { bots: 1, botLevel }).move(0, 0).state.cells.indexOf(1);
    expect([answer(own), answer(own, 'medium'), answer(ticTacToe)]).toEqual([1, 4, 4]);
    expect(() => answer({ ...own, imagine: undefined }, 'hard')).toThrow('no bots that search');
  });

  test('takes over a seat that is left', () => {
    const game = defineGame({ ...ticTacToe, onLeave: 'bot' });
    expect(playMatch(game).move(0, 0).leave(1).state.cells[4]).toBe(1);
  });

  test('goes by the odds of the dice', () => {
    const needs = { bold: 6, fair: 4, safe: 2 };
    const game = {
      ...ticTacToe,
      toAct: () => [0],
      legalMoves: () => Object.keys(needs),
      apply: (_state, _seat, move, { dice }) => ({
        state: { won: dice.integer(1, 6) >= needs[move] },
      }),
      outcome: ({ won }) => (won === undefined ? null : winnerIs(won ? 0 : 1)),
    };
    for (const seed of SEEDS) expect(chosen(game, {}, 0, { seed })).toBe('safe');
  });

  test('cannot use what its view hides', () => {
    const game = {
      ...ticTacToe,
      toAct: () => [0],
      legalMoves: () => [0, 1, 2, 3, 4, 5],
      apply: ({ secret }, _seat, guess) => ({ state: { secret, won: guess === secret } }),
      view: () => ({}),
      outcome: ({ won }) => (won === undefined ? null : winnerIs(won ? 0 : 1)),
      imagine: (_view, { dice }) => ({ secret: dice.pick([0, 1, 2, 3, 4, 5, 5]) }),
    };
    const guesses = [0, 1, 2, 3, 4].map((secret) => chosen(game, { secret }, 0));
    expect(guesses).toEqual([5, 5, 5, 5, 5]);
  });

  test.each([
    [
      'at the same time as the seeker, it hides',
      (picks) => [0, 1].filter((seat) => picks[seat] === null),
      false,
    ],
    ['before the seeker, it settles for a draw', (picks) => [picks.indexOf(null)], true],
  ])('knows that if it chooses %s', (_, toAct, settles) => {
    const places = ['attic', 'barn', 'cellar', 'den'];
    const game = {
      ...ticTacToe,
      toAct,
      legalMoves: (_picks, seat) => (seat === 0 ? [...places, 'draw'] : places),
      apply: (picks, seat, pick) => ({ state: picks.with(seat, pick) }),
      outcome([hidden, sought]) {
        if (hidden === null || sought === null) return null;
        return hidden === 'draw'
          ? { reason: 'draw', winner: null }
          : winnerIs(Number(hidden === sought));
      },
    };
    for (const seed of SEEDS)
      expect(chosen(game, [null, null], 0, { seed }) === 'draw').toBe(settles);
  });

  test("plans a turn of several moves, and counts a teammate's win as its own", () => {
    const game = {
      ...ticTacToe,
      toAct: () => [0],
      legalMoves: () => [0, 1, 2, 3],
      apply: (dialled, _seat, digit) => ({ state: [...dialled, digit] }),
      teamOf: (_state, seat) => seat % 2,
      outcome: (dialled) =>
        dialled.length < 3
          ? null
          : { reason: 'x', ranks: dialled.join('') === '231' ? [4, 2, 1, 3] : [2, 1, 3, 4] },
    };
    for (const seed of SEEDS) expect(chosen(game, [], 0, { seed, seatCount: 4 })).toBe(2);
  });

  test('asks `evaluate` in a game that never ends, and plays on without it', () => {
    const endless = {
      ...ticTacToe,
      toAct: () => [0],
      legalMoves: () => [-1, 0, 1],
      apply: (total, _seat, step) => ({ state: total + step }),
      outcome: () => null,
    };
    const evaluate = (total) => [
      0.5 + Math.atan(total) / Math.PI,
      0.5 - Math.atan(total) / Math.PI,
    ];
    for (const seed of SEEDS) expect(chosen({ ...endless, evaluate }, 0, 0, { seed })).toBe(1);
    expect([-1, 0, 1]).toContain(chosen(endless, 0, 0));
  });

  test('plays a game of teams, windows and emotes, and keeps the laws', () =>
    expect(
      checkGame({ ...tricks, imagine: (view) => view, onLeave: 'bot' }, { matches: 6 }),
    ).resolves.toBeUndefined());
});

describe('rules that change their state', () => {
  /** Each step puts a constant into the state. `changes` says when the next step alters it. */
  function spoiling(changes) {
    const kit = { arrows: 3 };
    const game = {
      ...ticTacToe,
      apply(state, seat, cell) {
        if (state.kit && changes()) state.kit.arrows--;
        return { state: { ...ticTacToe.apply(state, seat, cell).state, kit } };
      },
    };
    return { kit, game };
  }

  test.each([
    ['at every step', 0],
    ['only after many steps', 3000],
  ])('spoil no constant if they do so %s', (_, firstChange) => {
    let steps = 0;
    const { kit, game } = spoiling(() => ++steps > firstChange);
    const state = { cells: [0, ...Array(8).fill(null)], turn: 1 };
    expect(chosen(game, state, 1)).toBe(4);
    expect([kit.arrows, steps > 3000]).toEqual([3, true]);
  });

  test.each([
    ['a constant', (kit) => kit],
    ['a constant that is frozen only at the top', Object.freeze],
  ])('do not spoil %s that enters the state late', (_, prepare) => {
    const kit = prepare({ quiver: { arrows: 3 } });
    let steps = 0;
    const game = {
      ...ticTacToe,
      apply(state, seat, cell) {
        if (state.kit) state.kit.quiver.arrows--;
        const found = ++steps > 1000 && { kit };
        return { state: { ...ticTacToe.apply(state, seat, cell).state, ...found } };
      },
    };
    expect(chosen(game, { cells: [0, ...Array(8).fill(null)], turn: 1 }, 1)).toBe(4);
    expect([kit.quiver.arrows, steps > 1100]).toEqual([3, true]);
  });
});

test('a search gets over rules that begin to change the view that it imagines from', () => {
  let steps = 0;
  const seen = [];
  const game = {
    ...ticTacToe,
    imagine: (view) => (seen.push(view.marks.length), view),
    apply(state, seat, cell) {
      if (++steps > 1000) state.marks.push(cell);
      return { state: { ...ticTacToe.apply(state, seat, cell).state, marks: state.marks } };
    },
  };
  chosen(game, { cells: Array(9).fill(null), turn: 0, marks: [] }, 0);
  expect([seen.length > 500, Math.max(...seen)]).toEqual([true, 0]);
});

describe('the budget', () => {
  function counting(game) {
    const count = { steps: 0 };
    const apply = (...args) => (count.steps++, game.apply(...args));
    return [{ ...game, apply }, count];
  }

  test("is shared by a version's bots, however many moves they make", () => {
    const [game, count] = counting({
      ...ticTacToe,
      start: () => ({ state: 0 }),
      toAct: () => [1],
      legalMoves: () => [1, 2],
      apply: (total) => ({ state: total + 1 }),
      outcome: (total) => (total < 60 ? null : { reason: 'done', winner: null }),
    });
    expect(playMatch(game, { bots: 1 }).outcome.reason).toBe('done');
    expect(count.steps).toBeGreaterThan(3 * STEPS.medium);
    expect(count.steps).toBeLessThan(4 * STEPS.medium + 60 * 360);
  });

  test.each([1, 50, 700])('ends with its time, if a step takes %i ms', (stepMs) => {
    const [game, count] = counting(connectFour);
    const time = { now: () => count.steps * stepMs, milliseconds: 2000 };
    const move = chosen(game, fourAfter(), 0, { level: 'hard', time });
    expect(connectFour.legalMoves(fourAfter())).toContainEqual(move);
    expect(count.steps).toBe(Math.ceil(1000 / stepMs));
  });
});

test.each([
  ['judges each', { outcome: () => null, evaluate: (move) => [move / 200, 1 - move / 200] }, 199],
  ['plays each out', { outcome: (move) => ({ reason: 'x', ranks: [2 - (move % 2), 1] }) }, 1],
])(
  'a bot that has time for one step with each move, and %s, learns from them',
  (_, rules, last) => {
    let steps = 0;
    const game = {
      ...ticTacToe,
      toAct: () => [0],
      legalMoves: () => [...Array(200).keys()],
      apply: (_state, _seat, move) => (steps++, { state: move }),
      ...rules,
    };
    const time = { now: () => steps * 5, milliseconds: 2000 };
    for (const seed of SEEDS)
      expect(chosen(game, 0, 0, { level: 'hard', seed, time }) % (last + 1)).toBe(last);
  },
);

describe('a mistake', () => {
  const throwing = (odds) => ({
    ...ticTacToe,
    imagine(view, { dice }) {
      if (dice.fraction() < odds) throw new Error('Cannot imagine that.');
      return view;
    },
  });

  test('in a few imagined states is passed over, and in all of them fails the step', () => {
    expect(playMatch(throwing(0.2), { bots: 1 }).move(0, 0).state.cells[4]).toBe(1);
    expect(() => playMatch(throwing(1), { bots: 1 }).move(0, 0)).toThrow(
      expect.objectContaining({
        message: expect.stringContaining('its `imagine` fails'),
        cause: new Error('Cannot imagine that.'),
      }),
    );
  });

  test('after one run of moves is not met again and again', () => {
    let [steps, failures] = [0, 0];
    const game = {
      ...ticTacToe,
      toAct: (takes) => [takes.length % 2],
      legalMoves: () => [1, 2, 3],
      apply(takes, _seat, take) {
        steps++;
        if (`${takes.join('')}${take}` !== '212') return { state: [...takes, take] };
        throw new Error(`Failure ${++failures}.`);
      },
      outcome: (takes) => (sumOf(takes, Number) < 10 ? null : winnerIs((takes.length - 1) % 2)),
    };
    for (const seed of SEEDS) expect(chosen(game, [], 0, { seed })).toBe(2);
    expect(failures).toBeGreaterThan(0);
    expect(failures).toBeLessThan(steps / 100);
  });

  test.each([[0.5], [[5, -5]]])('in `evaluate`, such as %j, is blamed on that', (prospects) => {
    const match = playMatch({ ...ticTacToe, evaluate: () => prospects }, { bots: 1 });
    expect(() => match.move(0, 0)).toThrow('`evaluate` must give');
  });

  const hiding = { ...ticTacToe, view: ({ turn }) => ({ turn }) };
  const empty = Array(9).fill(null);

  test.each([
    ['view.cells', { ...ticTacToe, imagine: ({ turn }) => ({ cells: empty, turn }) }],
    ['legalMoves', { ...hiding, imagine: ({ turn }) => ({ cells: empty, turn }) }],
    ['`evaluate` must give', { ...ticTacToe, evaluate: () => [2, 0] }],
    ['`evaluate` must give', { ...ticTacToe, evaluate: () => [1] }],
    ['`imagine` gives seat 0, a rule fails', { ...hiding, imagine: (view) => view }],
  ])('in %s is found by `checkGame`', async (place, game) => {
    await expect(checkGame(game)).rejects.toMatchObject({
      law: 'imagined-states',
      message: expect.stringContaining(place),
    });
  });

  test.each([
    [{ legalMoves: undefined }, '`imagine` needs `legalMoves`'],
    [{ imagine: undefined, evaluate: () => [] }, '`evaluate` needs `imagine`'],
    [{ needs: () => [] }, '`needs` and `imagine` exclude each other'],
  ])('in the definition is named: %o', (members, message) => {
    expect(() => defineGame({ ...ticTacToe, ...members })).toThrow(message);
  });
});
