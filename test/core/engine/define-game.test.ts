import { expect, test } from 'vitest';
import * as z from 'zod';
import { RuleError } from '../../../core/engine/rule-error.ts';
import { defineGame } from '../../../core/index.ts';
import { playMatch } from '../../../core/testing/index.ts';
import { gauntlet } from '../../support/gauntlet.ts';

const least = {
  name: 'least',
  schemas: { move: z.int() },
  start: () => ({ state: 0 }),
  toAct: () => [0],
  apply: (_state, _seat, move) => ({ state: move }),
  view: (state) => state,
  outcome: (state) => (state === 9 ? { reason: 'nine', ranks: [1] } : null),
};

test('the seven required members make a game for one', () => {
  expect(playMatch(defineGame(least)).move(0, 0).move(0, 9).outcome).toEqual({
    reason: 'nine',
    ranks: [1],
    winner: { side: 0, name: 'Player 0' },
    winners: [0],
  });
});

test.each([
  ...['schemas', 'start', 'toAct', 'apply', 'view', 'outcome'].map((member) => [
    { [member]: undefined },
    `\`${member}\` is missing`,
  ]),
  [{ schemas: {} }, '`schemas.move` is missing'],
  [{ schemas: { move: z.int(), setup: { lots: z.int() } } }, '`schemas.setup` must be a schema'],
  [{ schemas: { move: z.int(), events: z.int() } }, '`schemas.events` is unknown'],
  [{ onleave: 'bot' }, '`onleave` is unknown; did you mean `onLeave`?'],
  [{ deadline: () => null }, '`deadline` is unknown'],
  [{ needs: [] }, '`needs` must be a function'],
  [{ seats: 13 }, '`seats` must be'],
  [{ seats: { min: 3, max: 2 } }, '`seats` must be'],
  [{ phase: 1 }, '`phase` must be a function'],
  [{ onLeave: 'quit' }, '`onLeave` must be'],
  [{ onLeave: 'bot' }, 'there is no `bot`'],
  [{ narrators: { en: 'text' } }, '`narrators` must be'],
  [{ publicMoves: true, showMove: () => null }, 'exclude each other'],
  [{ botEntry: 5 }, '`botEntry` must fit'],
  [{ turnSeconds: 0 }, '`turnSeconds` must be'],
  [{ earlierRules: [least] }, '`rulesVersion` must be above'],
  [{ rulesVersion: 3, earlierRules: [least, least] }, 'a second version 1'],
  [{ rulesVersion: 2, earlierRules: [{ ...least, name: 'other' }] }, 'the same `name`'],
  [
    { rulesVersion: 2, earlierRules: [{ ...least, view: 1 }] },
    'in `earlierRules[0]`, `view` must be',
  ],
])('%j is refused with the game and "%s"', (members, message) => {
  const define = () => defineGame({ ...least, ...members });
  expect(define).toThrow('The game "least"');
  expect(define).toThrow(message);
});

test.each(['players', 'games', 'live', 'service', 'health', 'My Game', '', 'a.b', undefined])(
  '%j is no name',
  (name) => {
    expect(() => defineGame({ ...least, name })).toThrow('`name`');
  },
);

test('an error of another copy of the package is a RuleError, and a lookalike is not', async () => {
  const copy = await import('../../../core/engine/rule-error.ts?copy');
  class Special extends RuleError {}
  const error = copy.illegalMove('rule', 'No.');
  expect(copy.RuleError).not.toBe(RuleError);
  expect([error, { ...error }, null].map((value) => value instanceof RuleError)).toEqual([
    true,
    false,
    false,
  ]);
  expect([error, new Special('forbidden', '')].map((value) => value instanceof Special)).toEqual([
    false,
    true,
  ]);
});

test("a bot's rolls leave the match's own dice alone", () => {
  const rolling = (bot) =>
    defineGame({
      ...least,
      seats: 2,
      toAct: (state) => [state.length % 2],
      start: () => ({ state: [] }),
      apply: (state, _seat, _move, { dice }) => ({ state: [...state, dice.integer(1, 1000)] }),
      bot,
    });
  const rollsWith = (bot) => playMatch(rolling(bot), { bots: 1 }).move(0, 0).move(0, 0).state;
  expect(rollsWith((_view, _moves, { dice }) => dice.integer(0, 5))).toEqual(rollsWith(() => 0));
});

test('`show` works on what `visibleTo` lets through, and narrators get the names', () => {
  const game = defineGame({ ...gauntlet, show: (event) => [event, { type: 'tripped', seat: 1 }] });
  const match = playMatch(game, { entries: [{ motto: 'a' }, { motto: 'b' }] });
  expect(match.events(null)).toEqual([]);
  expect(match.events(1)).toEqual([
    { type: 'reminded', motto: 'b' },
    { type: 'tripped', seat: 1, text: 'Player 1 falls.' },
  ]);
});

test('an `onLeave` that leaves its seat to act is a mistake, and no stuck match', () => {
  const match = playMatch(defineGame({ ...gauntlet, onLeave: (state) => ({ state }) }));
  expect(() => match.leave(0)).toThrow('`onLeave` must take a seat out of play');
  expect(match.move(0, { trip: 1 }).outcome.reason).toBe('last-standing');
});
