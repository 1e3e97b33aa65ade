import { checkGame, playMatch } from 'turnkeep/testing';
import { expect, test } from 'vitest';
import game from './game.ts';

function after(columns: number[], options = {}) {
  const match = playMatch(game, options);
  for (const column of columns) match.move(match.toAct[0], { column });
  return match;
}

test('the game keeps the laws of every game', async () => {
  await expect(checkGame(game, { matches: 3, listsEveryMove: true })).resolves.toBeUndefined();
}, 60_000);

test.each([
  ['a column', [0, 1, 0, 1, 0, 1, 0]],
  ['a row', [0, 0, 1, 1, 3, 3, 2]],
  ['a rising line', [0, 1, 1, 2, 2, 3, 2, 3, 3, 6, 3]],
  ['a falling line', [6, 5, 5, 4, 4, 3, 4, 3, 3, 0, 3]],
])('four in %s win', (_line, columns) => {
  expect(after(columns).outcome).toMatchObject({ reason: 'four', ranks: [1, 2] });
});

test('a column holds six discs', () => {
  expect(() => after([0, 0, 0, 0, 0, 0, 0])).toThrow('That column is full.');
});

test('a disc comes out again if both players agree', () => {
  const match = after([3, 4]).makeOffer(1, 'undo').makeOffer(0, 'undo');
  expect(match.state).toEqual(after([3]).state);
});

test('the bot blocks a line of three', () => {
  expect(after([0, 0, 0], { bots: 1 }).view(0).columns[0]).toContain(1);
});
