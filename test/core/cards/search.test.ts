import { expect, test } from 'vitest';
import { makeDice } from '../../../core/engine/dice.ts';
import { playMatch } from '../../../core/testing/play-match.ts';
import cards from '../../../games/cards/game.ts';
import { botMove, END_TURN, idsOf, position, starterSide } from './positions.ts';

test('the unseen cards are imagined afresh each time, with ids of their own', () => {
  const state = position(
    { hand: ['hot-coal'], deck: ['barn-cat', 'icicle'] },
    { hand: Array.from({ length: 10 }, (_, copy) => `ash-wolf#${copy}`), board: ['cave-bear'] },
  );
  const view = cards.view(state, 0);
  const context = { seat: 0, dice: makeDice('imagine') };
  const [first, second] = [cards.imagine(view, context), cards.imagine(view, context)];

  expect(cards.view(first, 0)).toEqual(view);
  expect(first.players[1].hand).not.toEqual(second.players[1].hand);
  expect(new Set(idsOf(first.players[1].hand)).size).toBe(10);
});

test('the side with more life or creatures has the better prospects, whoever is to act', () => {
  expect(cards.evaluate(position())).toEqual([0.5, 0.5]);
  expect(cards.evaluate(position({}, { life: 10 }))[0]).toBeGreaterThan(0.5);
  const behind = position({}, { board: ['cave-bear'] });
  expect(cards.evaluate(behind)[0]).toBeLessThan(0.5);
  expect(cards.evaluate({ ...behind, activeSeat: 1 })).toEqual(cards.evaluate(behind));
});

function playOut(options, choose) {
  const entries = [starterSide('Ada', 'wildfire'), starterSide('Bot', 'deep-winter')];
  const match = playMatch(cards, { entries, ...options });
  while (!match.outcome) match.move(match.toAct[0], choose(match.state));
  return match;
}

test('an easy bot beats a player who only passes', () => {
  const { outcome, state } = playOut({ bots: 1, botLevel: 'easy' }, () => END_TURN);
  expect(outcome.winners).toEqual([1]);
  expect(state.players[1].hero.life).toBeGreaterThan(20);
});

test("without a level, the game's own bot plays", () => {
  expect(playOut({ bots: 1 }, botMove).state.players).toEqual(playOut({}, botMove).state.players);
});
