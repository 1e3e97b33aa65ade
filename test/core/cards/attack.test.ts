import { expect, test } from 'vitest';
import { after, attack, END_TURN, expectRefusal, play, position } from './positions.ts';

const fight = (attacker, defender) =>
  after(position({ board: [attacker] }, { board: [defender] }), attack(attacker, defender));

test('a creature attacks the enemy hero, past any creatures, and takes no damage', () => {
  const start = position({ board: ['cave-bear'] }, { board: ['elder-oak'] });
  const { ada, boris } = after(start, attack('cave-bear', 'hero'));
  expect(boris.life).toBe(34);
  expect(ada.board).toMatchObject([{ life: 7, ready: false }]);
});

test('two creatures damage each other at once', () => {
  const { ada, boris } = fight('cave-bear', 'elder-oak');
  expect([...ada.board, ...boris.board]).toMatchObject([{ life: 1 }, { life: 5 }]);
});

test('a defender that dies still strikes back, and spare damage is lost', () => {
  const { ada, boris } = fight('cave-bear', 'wild-goat');
  expect(ada.board).toMatchObject([{ life: 4 }]);
  expect(boris).toMatchObject({ board: [], life: 40 });
});

test('both creatures leave the board when both reach 0 life', () => {
  const { ada, boris } = fight('wild-goat', 'wild-goat#2');
  expect([ada.board, boris.board]).toEqual([[], []]);
});

test('wounds last from turn to turn', () => {
  const { state } = fight('cave-bear', 'elder-oak');
  expect(after(state, END_TURN, END_TURN).ada.board).toMatchObject([{ life: 1 }]);
});

test('a creature is ready from the turn after it was played', () => {
  const { state } = after(position({ hand: ['cave-bear'] }), play('cave-bear'));
  const charge = attack('cave-bear', 'hero');
  const message = 'Cave Bear cannot attack: it was played in this turn.';
  expectRefusal(state, charge, 'creature-not-ready', message);
  expect(after(state, END_TURN, END_TURN, charge).events.at(-1)).toMatchObject({ damage: 6 });
});

test('a creature attacks once a turn', () => {
  const charge = attack('cave-bear', 'hero');
  const { state } = after(position({ board: ['cave-bear'] }), charge);
  const message = 'Cave Bear cannot attack: it has already attacked in this turn.';
  expectRefusal(state, charge, 'already-attacked', message);
  expect(after(state, END_TURN, END_TURN).ada.board).toMatchObject([{ ready: true }]);
});

test("only one's own creature attacks", () => {
  const start = position({}, { board: ['ash-wolf'] });
  const message = 'Your side has no creature with id "ash-wolf".';
  expectRefusal(start, attack('ash-wolf', 'hero'), 'not-your-creature', message);
});

test('a creature cannot attack its own side', () => {
  const start = position({ board: ['ash-wolf', 'barn-cat'] });
  const message = 'Attack "hero" or an enemy creature; "barn-cat" is neither.';
  expectRefusal(start, attack('ash-wolf', 'barn-cat'), 'illegal-target', message);
});

test('a hero at 0 life or less loses, and one at 1 plays on', () => {
  const winnerAt = (life) =>
    after(position({ board: ['cave-bear'] }, { life }), attack('cave-bear', 'hero')).outcome?.winner
      .name;
  expect([5, 6, 7].map(winnerAt)).toEqual(['Ada', 'Ada', undefined]);
});
