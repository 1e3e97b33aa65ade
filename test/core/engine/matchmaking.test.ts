import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { makeDice } from '../../../core/engine/dice.ts';
import { chooseRivals, queueSettingsOf } from '../../../core/engine/matchmaking.ts';
import { skillsAfter } from '../../../core/engine/rating.ts';
import { rulesOf } from '../../../core/engine/rules.ts';
import { FIRST_SKILL, ratingOf } from '../../../core/engine/skill.ts';
import { defineGame } from '../../../core/index.ts';
import { highest } from '../../support/highest.ts';

const PAIR = { min: 2, max: 2 };
const at = (rating, queuedAt = 0) => ({ rating, queuedAt });

describe('the queue', () => {
  test('takes the nearest rating, and of two as near the one who has waited longer', () => {
    const others = [at(1600), at(1450, 500), at(1550, 100), at(1400)];
    expect(chooseRivals(at(1500), others, PAIR, 1000)).toEqual([at(1550, 100)]);
  });

  test.each([
    [200, 0, 1],
    [201, 0, 0],
    [700, 9, 0],
    [700, 10, 1],
    [9000, 59, 0],
    [9000, 60, 1],
  ])(
    'with a gap of %i, after either has waited %i seconds, gives %i rivals',
    (gap, seconds, count) => {
      const now = seconds * 1000;
      expect(chooseRivals(at(0), [at(gap, now)], PAIR, now)).toHaveLength(count);
      expect(chooseRivals(at(0, now), [at(gap)], PAIR, now)).toHaveLength(count);
    },
  );

  test('waits five seconds for the most seats, and then takes the fewest', () => {
    const count = (others, now) =>
      chooseRivals(at(0), Array(others).fill(at(0)), { min: 3, max: 5 }, now).length;
    expect([count(9, 0), count(3, 4999), count(3, 5000), count(2, 5000), count(1, 99_000)]).toEqual(
      [4, 0, 3, 2, 0],
    );
  });

  test.each([
    [
      { rated: true, turnSeconds: null },
      { seats: { min: 2, max: 4 }, clock: { seconds: 120, isDefault: true } },
    ],
    [
      { rated: true, turnSeconds: 30, seats: { min: 1, max: 2 } },
      { seats: PAIR, clock: { seconds: 30, isDefault: true } },
    ],
    [
      { rated: { seats: 3, turnSeconds: 9 }, turnSeconds: 30 },
      { seats: { min: 3, max: 3 }, clock: { seconds: 9 } },
    ],
  ])('is set up by %j', (members, settings) => {
    expect(queueSettingsOf(rulesOf({ ...highest, ...members }))).toEqual({
      setup: {},
      ...settings,
    });
  });

  test.each([
    [{ seats: 1, rated: true }, '`rated` needs a game with several `seats`'],
    [{ rated: { seats: 5 } }, '`rated.seats` must be a number from 2 to 4'],
    [{ rated: { turnSeconds: null } }, '`rated.turnSeconds` must be a whole number'],
    [{ rated: { Seats: 2 } }, 'did you mean `seats`'],
    [{ rated: { setup: { size: 1 } } }, '`rated.setup` must fit'],
    [
      { rated: true, schemas: { move: z.int(), setup: z.object({ size: z.int() }) } },
      '`rated.setup` must fit',
    ],
  ])('refuses the definition %#', (members, mistake) => {
    expect(() => defineGame({ ...highest, ...members })).toThrow(mistake);
  });
});

// Strengths are on Elo's scale, with a deviation of 300: 400 points ahead wins ten times in eleven.
test.each([2, 3, 5])(
  'after 30 matches of %i seats each, ratings order 240 players by their strength',
  async (seatCount) => {
    const dice = makeDice('strengths');
    const normal = () =>
      Math.sqrt(-2 * Math.log(1 - dice.fraction())) * Math.cos(2 * Math.PI * dice.fraction());
    const luck = () => (-Math.log(-Math.log(dice.fraction())) * 400) / Math.LN10;
    const players = Array.from({ length: 240 }, () => ({
      strength: 300 * normal(),
      skill: FIRST_SKILL,
      rating: 1500,
      queuedAt: 0,
    }));
    for (let round = 0; round < 30; round++) {
      let waiting = dice.shuffle(players);
      while (waiting.length > 0) {
        const [own, ...others] = waiting;
        const table = [
          own,
          ...chooseRivals(own, others, { min: seatCount, max: seatCount }, 60_000),
        ];
        waiting = waiting.filter((player) => !table.includes(player));
        const scores = table.map(({ strength }) => strength + luck());
        const ranks = scores.map((score) => 1 + scores.filter((other) => other > score).length);
        const skills = await skillsAfter(
          table.map(({ skill }) => skill),
          { ranks, idle: [] },
        );
        for (const [seat, skill] of skills.entries())
          Object.assign(table[seat], { skill, rating: ratingOf(skill) });
      }
    }
    const order = (field) => players.toSorted((first, second) => first[field] - second[field]);
    const byRating = order('rating');
    const squares = order('strength').reduce(
      (sum, player, rank) => sum + (rank - byRating.indexOf(player)) ** 2,
      0,
    );
    const spearman = 1 - (6 * squares) / (players.length ** 3 - players.length);
    console.log(`Rank correlation with ${seatCount} seats: ${spearman.toFixed(3)}`);
    expect(spearman).toBeGreaterThan(0.9);
  },
);
