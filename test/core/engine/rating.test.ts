import { rate } from 'openskill';
import { expect, test } from 'vitest';
import { skillsAfter } from '../../../core/engine/rating.ts';
import { FIRST_SKILL, ratingOf } from '../../../core/engine/skill.ts';

/** Every way in which that many seats can be placed, ties included, best first. */
const placingsOf = (count) =>
  Array.from({ length: 2 ** (count - 1) }, (_, ties) =>
    Array.from({ length: count }).reduce(
      (ranks, _rank, seat) => [
        ...ranks,
        seat > 0 && ties & (1 << (seat - 1)) ? ranks.at(-1) : seat + 1,
      ],
      [],
    ),
  );

const ratingsAfter = async (ranks, idle = [], skills = ranks.map(() => FIRST_SKILL)) =>
  (await skillsAfter(skills, { ranks, idle })).map((skill) => skill && ratingOf(skill));

test('in every placing of 2 to 8 equal players, a better place gains more, and a tie the same', async () => {
  const placings = [2, 3, 4, 5, 6, 7, 8].flatMap(placingsOf);
  expect(new Set(placings.map(String)).size).toBe(254);
  for (const ranks of placings) {
    const ratings = await ratingsAfter(ranks);
    const order = (list) => list.slice(1).map((item, seat) => Math.sign(item - list[seat]) + 0);
    expect(order(ratings.map((rating) => 1500 - rating)), String(ranks)).toEqual(order(ranks));
    expect(Math.max(...ratings.map((rating) => Math.abs(rating - 1500)))).toBeLessThanOrEqual(158);
    expect(await ratingsAfter(ranks.toReversed())).toEqual(ratings.toReversed());
  }
  expect(await ratingsAfter([1, 1, 3, 4, 5])).toEqual([1619, 1619, 1500, 1421, 1342]);
});

test.each([[[1, 2]], [[2, 1]], [[1, 1]]])(
  "two players placed %j get OpenSkill's own",
  async (ranks) => {
    const skills = [{ mu: 31, sigma: 3 }, FIRST_SKILL];
    const expected = rate(
      skills.map((skill) => [skill]),
      { rank: ranks },
    ).flat();
    const after = await skillsAfter(skills, { ranks, idle: [] });
    for (const [seat, { mu, sigma }] of expected.entries()) {
      expect(after[seat]).toMatchObject({
        mu: expect.closeTo(mu, 10),
        sigma: expect.closeTo(sigma, 10),
      });
    }
  },
);

test.each([
  [[1, 2], [1], [undefined, 1342]],
  [[1, 1, 3], [2], [undefined, undefined, 1342]],
  [[1, 2, 3], [2], [1579, 1421, 1342]],
  [
    [1, 1],
    [0, 1],
    [1500, 1500],
  ],
])('placed %j with %j idle, nobody gains from the idle', async (ranks, idle, ratings) => {
  expect(await ratingsAfter(ranks, idle)).toEqual(ratings);
});

test('whoever is idle, a better place never gains less, and a tie gains the same', async () => {
  for (const ranks of [2, 3, 4, 5].flatMap(placingsOf)) {
    const losers = [...ranks.keys()].filter((seat) => ranks[seat] > 1);
    for (let chosen = 0; chosen < 2 ** losers.length; chosen++) {
      const idle = losers.filter((_, index) => chosen & (1 << index));
      const ratings = (await ratingsAfter(ranks, idle)).map((rating) => rating ?? 1500);
      expect(ratings, `${ranks.join()} with ${idle.join()}`).toEqual(
        ranks.map((rank) => ratings.toSorted((one, other) => other - one)[rank - 1]),
      );
    }
  }
});

test('a weak player gains nothing from a tie with a strong one who was idle', async () => {
  const [weak] = await ratingsAfter([1, 1], [1], [FIRST_SKILL, { mu: 40, sigma: 3 }]);
  expect(weak).toBeUndefined();
});
