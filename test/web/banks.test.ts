import { expect, test } from 'vitest';
import { msInBank } from '../../web/match/banks.ts';

/** Seat 0 is to act, and its reply, which has just come, was made `ageMs` ago. */
function secondsShown(ageMs, changes = {}) {
  const deadline = new Date(Date.now() - ageMs + 60_000).toISOString();
  const match = { timeLeft: [60_000, 30_000], toAct: [0], viewer: 1, turnSeconds: null, deadline };
  const reading = { match: { ...match, ...changes }, receivedAt: performance.now() };
  return [0, 1].map((seat) => Math.ceil(msInBank(reading, seat) / 1000));
}

test('a bank is counted from its reply, unless the deadline shows that reply to be old', () => {
  expect(secondsShown(1000)).toEqual([60, 30]);
  expect(secondsShown(20_000)).toEqual([40, 30]);
  expect(secondsShown(90_000)).toEqual([0, 30]);
});

test("the end of a window or of a turn's limit takes nothing from a bank", () => {
  expect(secondsShown(55_000, { window: 5 })).toEqual([60, 30]);
  expect(secondsShown(55_000, { turnSeconds: 5 })).toEqual([60, 30]);
});
