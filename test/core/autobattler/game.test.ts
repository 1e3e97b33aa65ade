import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BALANCE_1 } from '../../../games/autobattler/balance.ts';
import { CLASS_IDS } from '../../../games/autobattler/classes.ts';
import autobattler from '../../../games/autobattler/game.ts';
import { fighterOf, makeHero } from '../../../games/autobattler/hero.ts';
import { makeDice } from '../../../core/engine/dice.ts';
import { checkGame } from '../../../core/testing/index.ts';
import { scriptedDice } from '../../support/scripted-dice.ts';
import { arrangementsFrom } from '../arrangements.ts';

const [FIRST, SECOND] = [0, 0.999];
const [LEAST, MOST] = [0, 1 - 2 ** -53];

function fighter(name, classId, { stats, ...more } = {}) {
  const hero = fighterOf(makeHero(BALANCE_1, { id: name, owner: 'ada', name, class: classId }));
  return { ...hero, ...more, stats: { ...hero.stats, ...stats } };
}

function fight(heroes, dice) {
  const { state, events } = autobattler.start({ heroes }, { dice, now: 0, fixed: [] });
  const view = autobattler.view(state, 0);
  const shown = events.flatMap((event) => autobattler.show(event, 0));
  const story = (language) => shown.map((event) => autobattler.narrators[language](event, view));
  return { view, shown, story, outcome: autobattler.outcome(state) };
}

const mage = (more) => fighter('Mira', 'mage', more);
const otherMage = (more) => fighter('Olek', 'mage', more);

describe('a fight', () => {
  test('is begun by a hero with the chance of its share of the luck', () => {
    const heroes = [mage({ stats: { luck: 75 } }), otherMage({ stats: { luck: 25 } })];
    expect(fight(heroes, scriptedDice(0.7499, 100, 0, 0)).outcome.winner.name).toBe('Mira');
    expect(fight(heroes, scriptedDice(0.75, 100, 0, 0)).outcome.winner.name).toBe('Olek');
  });

  test('between two heroes without luck is begun by either', () => {
    const heroes = [mage({ stats: { luck: 0 } }), otherMage({ stats: { luck: 0 } })];
    expect(fight(heroes, scriptedDice(0.49, 100, 0, 0)).outcome.winner.side).toBe(0);
    expect(fight(heroes, scriptedDice(0.5, 100, 0, 0)).outcome.winner.side).toBe(1);
  });

  test('has blows from 0 to damage x (100 + luck) / 100, rounded down', () => {
    expect(fight([mage(), otherMage()], scriptedDice(FIRST, 169, 0, 0)).shown[1].damage).toBe(161);
    expect(() => fight([mage(), otherMage()], scriptedDice(FIRST, 170))).toThrow('0 to 169');
  });

  test.each([
    ['warrior', 3],
    ['hunter', 5],
    ['mage', 7],
  ])("takes the right resistance off a %s's blow", (classId, resistance) => {
    const defender = otherMage({ stats: { strength: 3, dexterity: 5, intelligence: 7 } });
    const { shown } = fight([fighter('A', classId), defender], scriptedDice(FIRST, 40, 0, 0));
    expect(shown[1].damage).toBe(40 - resistance);
  });

  test('alternates; no blow is under 0, a shield halves rounding down, and 0 life loses', () => {
    const { story } = fight(
      [fighter('Borys', 'warrior'), mage()],
      scriptedDice(SECOND, 8, 0, 0, 21, MOST, MOST),
    );
    expect(story('en')).toEqual([
      'Mira strikes first against Borys.',
      'Mira hits Borys through the shield for 3, leaving 77 life.',
      'Borys hits Mira for 0, leaving 20 life.',
      'Mira hits Borys through the shield for 0, leaving 77 life.',
      'Borys hits Mira for 20, leaving 0 life.',
      'Borys defeats Mira, takes 124 gold and gains 10 exp.',
    ]);
    expect(story('pl')[4]).toBe('Borys atakuje, Mira traci 20 pkt życia (zostaje 0).');
  });

  test.each([
    [7, 0.0699, 'blow-dodged'],
    [7, 0.07, 'blow-struck'],
    [80, 0.4999, 'blow-dodged'],
    [80, 0.5, 'blow-struck'],
  ])(
    'lets a hunter dodge dexterity %%, at most 50: %i and a roll of %f',
    (dexterity, roll, type) => {
      const heroes = [mage(), fighter('Hela', 'hunter', { stats: { dexterity } })];
      expect(fight(heroes, scriptedDice(FIRST, 10, roll, 80, 0, 0)).shown[1].type).toBe(type);
    },
  );

  test('is a draw after 1,000 blows, and nothing changes hands', () => {
    const harmless = { stats: { intelligence: 0 } };
    const { view, outcome } = fight([mage(harmless), otherMage(harmless)], makeDice('draw'));
    expect(view).toMatchObject({ blows: 1000, spoils: null });
    expect(outcome).toEqual({ reason: 'draw', winner: null });
  });
});

describe('the winner', () => {
  const spoilsOf = (winner, loser, gold, exp) =>
    fight([mage(winner), otherMage(loser)], scriptedDice(FIRST, 100, gold, exp));

  test("takes 1% to 25% of the loser's gold, rounded down, and at least 1", () => {
    expect(spoilsOf({}, { gold: 1099 }, LEAST, 0).view.spoils.gold).toBe(10);
    expect(spoilsOf({}, { gold: 1099 }, MOST, 0).view.spoils.gold).toBe(274);
    expect(spoilsOf({}, { gold: 1 }, LEAST, 0).view.spoils.gold).toBe(1);
  });

  test("gains 0.1% to 10% of the loser's exp, rounded, and at least 1", () => {
    expect(spoilsOf({}, { exp: 10_600 }, 0, LEAST).view.spoils.exp).toBe(11);
    expect(spoilsOf({}, { exp: 10_600 }, 0, MOST).view.spoils.exp).toBe(1060);
    expect(spoilsOf({}, {}, 0, LEAST).view.spoils.exp).toBe(1);
  });

  test('can gain several levels at once', () => {
    const { shown } = spoilsOf({}, { exp: 1300 }, 0, MOST);
    expect(shown.at(-1)).toEqual({ type: 'level-gained', hero: 0, level: 4, points: 12 });
  });

  test('gains no exp past 2^53 - 1', () => {
    const exp = Number.MAX_SAFE_INTEGER - 5;
    expect(spoilsOf({ exp }, { exp }, 0, MOST).view.spoils.exp).toBe(5);
  });
});

test.each([
  ['same-hero', [mage(), mage()]],
  ['no-gold', [mage({ gold: 0 }), otherMage()]],
  ['no-gold', [mage(), otherMage({ gold: 0 })]],
])('a fight is refused by the rule %s', (rule, heroes) => {
  expect(() => fight(heroes, scriptedDice())).toThrow(expect.objectContaining({ rule }));
});

const fighters = (name) =>
  fc
    .tuple(
      fc.constantFrom(...CLASS_IDS),
      fc.integer({ min: 1, max: 60 }),
      fc.integer({ min: 100, max: 5000 }),
    )
    .map(([classId, endurance, exp]) => fighter(name, classId, { exp, stats: { endurance } }));

const arrangements = arrangementsFrom(
  fc.record({ heroes: fc.tuple(fighters('A'), fighters('B')) }),
  ['ada', 'bob'].map((name) => ({ player: name, name })),
);

test('the autobattler keeps the laws of every game', async () => {
  await expect(checkGame(autobattler, { arrangements, matches: 60 })).resolves.toBeUndefined();
});
