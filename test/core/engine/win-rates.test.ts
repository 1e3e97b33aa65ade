import { expect, test } from 'vitest';
import { winRatesOf } from '../../../core/engine/win-rates.ts';

test("rates are of all matches, with Wilson's 95% interval", () => {
  const rates = winRatesOf({ matches: 100, draws: 50, turns: 250, wins: [50, 0] }, ['A', 'B']);
  expect(rates).toEqual({
    matches: 100,
    draws: 50,
    meanTurns: 2.5,
    sides: [
      {
        name: 'A',
        wins: 50,
        rate: 0.5,
        low: expect.closeTo(0.4038, 4),
        high: expect.closeTo(0.5962, 4),
      },
      { name: 'B', wins: 0, rate: 0, low: 0, high: expect.closeTo(0.037, 4) },
    ],
  });
});
