import { playMatch } from 'turnkeep/testing';
import { expect, test } from 'vitest';
import game from './game.ts';

test('of two archers, the one with far more life wins', () => {
  const match = playMatch(game, {
    setup: {
      fighters: [
        { name: 'Ann', class: 'archer', position: 0, stats: { life: 1 } },
        { name: 'Bo', class: 'archer', position: 2, stats: { life: 500 } },
      ],
    },
  });
  while (!match.outcome) match.move(0, { type: 'advance', turns: 10 });
  expect(match.outcome.winner?.name).toBe('Bo');
});
