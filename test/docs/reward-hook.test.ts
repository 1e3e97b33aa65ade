// The manual's `onFinish`, as it is printed: whom it pays, for outcomes that the engine gives.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { playMatch } from '../../core/testing/index.ts';
import { scratchProject } from '../support/project.ts';
import { CONCEDE, tricks, tricksWith } from '../support/tricks.ts';
import { blocksOf, pathOf } from './markdown.ts';

const SERVICES = `
  export const paid = new Map();
  export const sendMail = () => {};
  export const grantReward = (player, { once }) => paid.has(once) || paid.set(once, player);`;

const BOT = { player: null };
const held = (...players) => players.map((player) => (player ? { player } : BOT));
const leaver = (player) => ({ player, leftBy: player });

/** Each call is delivered twice, as it may be. */
async function paidFor(seats, outcome, ids = ['call']) {
  const { code } = blocksOf('docs/hooks.md').find((block) => pathOf(block) === 'hooks.ts');
  const project = scratchProject({ 'hooks.ts': code, 'services.ts': SERVICES });
  const { onFinish } = await import(join(project, 'hooks.ts'));
  const { paid } = await import(join(project, 'services.ts'));
  for (const id of [...ids, ...ids]) await onFinish({ id, seats, teams: [0, 1, 0, 1], outcome });
  return [...paid.values()];
}

/** Seats 0 and 2 win. */
const WON = playMatch(tricks).move(1, CONCEDE).outcome;

test('pays each person in the winning team, once for each match', async () => {
  const seats = held('ada', 'bob', 'cy', 'di');
  expect(await paidFor(seats, WON)).toEqual(['ada', 'cy']);
  expect(await paidFor(seats, WON, ['first', 'second'])).toEqual(['ada', 'cy', 'ada', 'cy']);
});

test('pays no bot, and a person with two winning seats once', async () => {
  expect(await paidFor(held('ada', 'bob', null, null), WON)).toEqual(['ada']);
  expect(await paidFor(held('ada', 'bob', 'ada', 'di'), WON)).toEqual(['ada']);
});

test('pays for a win over a person who left', async () => {
  const { outcome } = playMatch(tricks).leave(3);
  expect(await paidFor([...held('ada', null, 'cy'), leaver('di')], outcome)).toEqual(['ada', 'cy']);
});

test('pays no leaver, even one whom the rules put first', async () => {
  const onLeave = (state) => ({ state, outcome: { reason: 'left', ranks: [1, 2, 1, 2] } });
  const { outcome } = playMatch(tricksWith({ onLeave })).leave(0);
  expect(outcome.winners).toEqual([0, 2]);
  expect(await paidFor([leaver('ada'), ...held('bob', 'cy', 'di')], outcome)).toEqual(['cy']);
});

test('pays nobody who beat only bots or themselves', async () => {
  expect(await paidFor(held('ada', null, 'cy', null), WON)).toEqual([]);
  expect(await paidFor(held('ada', 'ada', 'ada', null), WON)).toEqual([]);
  const game = tricksWith({ onLeave: 'bot', bot: (_view, [move]) => move });
  const { outcome } = playMatch(game).leave(2).move(1, CONCEDE);
  expect(await paidFor([...held('ada', null), leaver('cy'), BOT], outcome)).toEqual([]);
});

test('pays nobody for a draw', async () => {
  const match = playMatch(tricks);
  for (const seat of [0, 1, 2, 3]) match.makeOffer(seat, 'draw');
  expect(await paidFor(held('ada', 'bob', 'cy', 'di'), match.outcome)).toEqual([]);
});
