import { playMatch } from 'turnkeep/testing';
import { expect, test } from 'vitest';
import game from './game.ts';

test('the fighter with more life and attack wins', () => {
  const fighters = [
    { name: 'Ann', life: 10, attack: 8 },
    { name: 'Bo', life: 20, attack: 9 },
  ];
  const match = playMatch(game, { setup: { fighters } }).move(0, { type: 'advance', turns: 10 });
  expect(match.outcome?.winner?.name).toBe('Bo');
});
