import { expect, test } from 'vitest';
import cards from '../../../games/cards/game.ts';
import { after, attack, CONCEDE, END_TURN, play, position } from './positions.ts';

const { state, events } = after(
  position(
    { hand: ['hoarfrost', 'ash-wolf'], board: ['cave-bear', 'wild-goat'], deck: ['hot-coal'] },
    { board: ['barn-cat', 'elder-oak'], deck: ['icicle'] },
  ),
  play('hoarfrost', 'elder-oak'),
  attack('cave-bear', 'barn-cat'),
  attack('wild-goat', 'hero'),
  play('ash-wolf'),
  END_TURN,
  END_TURN,
  CONCEDE,
);

const transcriptForAda = (language) =>
  events
    .flatMap((event) => cards.show(event, 0))
    .map((shown) => cards.narrators[language](shown, cards.view(state, 0)));

test('a game is told in English', () => {
  expect(transcriptForAda('en')).toMatchInlineSnapshot(`
    [
      "Ada casts Hoarfrost at Elder Oak.",
      "Boris's Elder Oak is frozen.",
      "Ada's Cave Bear attacks Barn Cat.",
      "Boris's Barn Cat loses 6 life (0 left).",
      "Boris's Barn Cat dies.",
      "Ada's Cave Bear loses 1 life (6 left).",
      "Ada's Wild Goat attacks Boris.",
      "Boris loses 3 life (37 left).",
      "Ada plays Ash Wolf.",
      "Ada ends the turn.",
      "Boris begins turn 8 with 11 mana.",
      "Boris draws a card.",
      "Boris ends the turn.",
      "Boris played no card, and loses 2 life (35 left).",
      "Boris's Elder Oak thaws.",
      "Ada begins turn 8 with 11 mana.",
      "Ada draws Hot Coal.",
      "Ada concedes.",
      "Boris wins.",
    ]
  `);
});

test('a game is told in Bulgarian', () => {
  expect(transcriptForAda('bg')).toMatchInlineSnapshot(`
    [
      "Ada прави магия „Скреж“ срещу „Вековен дъб“.",
      "„Вековен дъб“ на Boris замръзва.",
      "„Пещерна мечка“ на Ada атакува „Хамбарен котарак“.",
      "„Хамбарен котарак“ на Boris губи 6 точки живот (остатък: 0).",
      "„Хамбарен котарак“ на Boris загива.",
      "„Пещерна мечка“ на Ada губи 1 точка живот (остатък: 6).",
      "„Дива коза“ на Ada атакува Boris.",
      "Boris губи 3 точки живот (остатък: 37).",
      "Ada призовава „Пепеляв вълк“.",
      "Ada приключва хода си.",
      "Boris започва ход 8 с 11 мана.",
      "Boris тегли карта.",
      "Boris приключва хода си.",
      "Boris не изигра нито една карта и губи 2 точки живот (остатък: 35).",
      "„Вековен дъб“ на Boris се размразява.",
      "Ada започва ход 8 с 11 мана.",
      "Ada тегли „Жив въглен“.",
      "Ada се предава.",
      "Boris печели играта.",
    ]
  `);
});
