import { describe, expect, test } from 'vitest';
import { after, attack, END_TURN, expectRefusal, idsOf, play, position } from './positions.ts';

const FOUR_CREATURES = ['barn-cat', 'wild-goat', 'snow-lynx', 'cave-bear'];
const SIDES_OF_THE_BOARD = [
  ['an enemy', 'boris'],
  ["one's own", 'ada'],
];

/** Ada casts the spell at an Elder Oak (6 attack, 11 life) on either side of the board. */
function castAtOak(spell, owner, oak = {}) {
  const board = [{ id: 'elder-oak', ...oak }];
  const hand = [spell];
  const start = owner === 'ada' ? position({ hand, board }) : position({ hand }, { board });
  return after(start, play(spell, 'elder-oak'))[owner].board;
}

describe('playing a card', () => {
  test('any cards may be played while the mana lasts, to its last point', () => {
    const start = position({ hand: ['storm-rider', 'ash-wolf', 'barn-cat'] });
    const { ada } = after(start, play('storm-rider'), play('ash-wolf'));
    expect(ada.mana).toBe(0);
    expect(idsOf(ada.hand)).toEqual(['barn-cat']);
    expect(idsOf(ada.board)).toEqual(['storm-rider', 'ash-wolf']);
  });

  test('a card that costs more than the mana left is refused', () => {
    const start = position({ turn: 1, hand: ['storm-rider'] });
    const message = 'Storm Rider costs 7 mana, you have 3.';
    expectRefusal(start, play('storm-rider'), 'not-enough-mana', message);
  });

  test.each(['icicle', 'constructor', '__proto__'])("%s, not in one's hand, is refused", (id) => {
    const message = `Your hand has no card with id "${id}".`;
    expectRefusal(position({}, { hand: ['icicle'] }), play(id), 'card-not-in-hand', message);
  });
});

describe('a creature card', () => {
  test('enters the board with its attack and life, not yet ready', () => {
    expect(after(position({ hand: ['cave-bear'] }), play('cave-bear')).ada.board).toEqual([
      { id: 'cave-bear', catalogId: 'cave-bear', attack: 6, life: 7, ready: false, frozen: false },
    ]);
  });

  test('takes no target', () => {
    const message = 'Ash Wolf is a creature, and takes no target.';
    const start = position({ hand: ['ash-wolf'] });
    expectRefusal(start, play('ash-wolf', 'hero'), 'target-not-allowed', message);
  });

  test('a fifth creature is accepted, and a sixth refused', () => {
    const start = position({ hand: ['ash-wolf', 'ember-moth'], board: FOUR_CREATURES });
    const { state, ada } = after(start, play('ash-wolf'));
    expect(ada.board).toHaveLength(5);
    expectRefusal(state, play('ember-moth'), 'board-full', 'Your side already holds 5 creatures.');
  });

  test('a death frees a place in the same turn', () => {
    const ada = { hand: ['ember-moth'], board: [...FOUR_CREATURES, 'ash-wolf'] };
    const start = position(ada, { board: ['elder-oak'] });
    const { board } = after(start, attack('barn-cat', 'elder-oak'), play('ember-moth')).ada;
    expect(idsOf(board)).toContain('ember-moth');
  });
});

describe('a spell', () => {
  test.each([
    ['icicle', 'Icicle'],
    ['thin-ice', 'Thin Ice'],
    ['hoarfrost', 'Hoarfrost'],
  ])('%s needs a target that is on the board', (id, name) => {
    const start = position({ hand: [id, 'ash-wolf'] });
    expectRefusal(start, play(id), 'target-required', `${name} needs a target.`);
    const message = 'The board has no creature with id "ash-wolf".';
    expectRefusal(start, play(id, 'ash-wolf'), 'illegal-target', message);
  });

  test.each([
    ['destroy', 'thin-ice', 'Thin Ice'],
    ['freeze', 'hoarfrost', 'Hoarfrost'],
  ])('%s cannot target the hero', (_, id, name) => {
    const message = `${name} can target only a creature.`;
    expectRefusal(position({ hand: [id] }), play(id, 'hero'), 'illegal-target', message);
  });

  test('damage hurts the enemy hero', () => {
    const { ada, boris } = after(position({ hand: ['icicle'] }), play('icicle', 'hero'));
    expect([ada.life, boris.life]).toEqual([40, 34]);
  });

  test('damage that leaves the enemy hero at 0 life wins', () => {
    const { outcome } = after(position({ hand: ['icicle'] }, { life: 6 }), play('icicle', 'hero'));
    expect(outcome).toEqual({ reason: 'hero-defeated', winner: { side: 0, name: 'Ada' } });
  });

  test.each(SIDES_OF_THE_BOARD)('damage hurts %s creature, and kills it at 0 life', (_, owner) => {
    expect(castAtOak('icicle', owner)).toMatchObject([{ life: 5 }]);
    expect(castAtOak('icicle', owner, { life: 6 })).toEqual([]);
  });

  test.each(SIDES_OF_THE_BOARD)('destroy removes %s creature, whatever its life', (_, owner) => {
    expect(castAtOak('thin-ice', owner)).toEqual([]);
  });

  test.each(SIDES_OF_THE_BOARD)('freeze freezes %s creature, and does no damage', (_, owner) => {
    expect(castAtOak('hoarfrost', owner)).toMatchObject([{ frozen: true, ready: false, life: 11 }]);
  });
});

describe('a frozen creature', () => {
  const start = position({ hand: ['hoarfrost'], board: ['cave-bear'] }, { board: ['elder-oak'] });
  const freezeOak = play('hoarfrost', 'elder-oak');

  test("cannot attack in its owner's next turn", () => {
    const { state } = after(start, freezeOak, END_TURN);
    const message = 'Elder Oak cannot attack: it is frozen until you end this turn.';
    expectRefusal(state, attack('elder-oak', 'hero'), 'creature-frozen', message, { seat: 1 });
  });

  test('still strikes back', () => {
    const { ada, boris } = after(start, freezeOak, attack('cave-bear', 'elder-oak'));
    expect(ada.board).toMatchObject([{ life: 1 }]);
    expect(boris.board).toMatchObject([{ life: 5, frozen: true }]);
  });

  test('thaws when its owner next ends a turn', () => {
    const { boris, events } = after(start, freezeOak, END_TURN, END_TURN);
    expect(boris.board).toMatchObject([{ frozen: false, ready: true }]);
    expect(events.filter(({ type }) => type === 'creature-thawed')).toMatchObject([{ seat: 1 }]);
  });

  test('frozen by its owner, thaws at the end of that same turn', () => {
    const { ada } = after(start, play('hoarfrost', 'cave-bear'), END_TURN);
    expect(ada.board).toMatchObject([{ frozen: false, ready: true }]);
  });
});
