import { expect, test } from 'vitest';
import { defineGame } from '../../../core/index.ts';
import { gauntlet } from '../../support/gauntlet.ts';
import { signUp } from '../../support/http.ts';
import { pathOf, play } from '../../support/play.ts';
import { ticTacToe } from '../../support/search-games.ts';
import { command, expectVerifiedReplay, seat, signUpMany } from '../../support/seating.ts';
import { useServer } from '../../support/servers.ts';

const noughts = defineGame({ ...ticTacToe, bot: (_view, [first]) => first, onLeave: 'bot' });

/** Three bots make ten moves in a row, and each step takes 30 ms. */
const slow = defineGame({
  ...ticTacToe,
  name: 'slow',
  seats: 4,
  start: () => ({ state: 0 }),
  toAct: (moves) => [moves % 11 === 0 ? 0 : 1 + (moves % 3)],
  legalMoves: () => [1, 2],
  apply(moves) {
    for (const until = performance.now() + 30; performance.now() < until;);
    return { state: moves + 1 };
  },
  outcome: (moves) => (moves < 30 ? null : { reason: 'done', winner: null }),
});

const server = useServer({ games: [noughts, slow, gauntlet] });
const answerTo = async (player, match) => (await play(player, match, 0)).view.cells.indexOf(1);

test("a start chooses a level in place of the game's own bot, and a rematch keeps it", async () => {
  const ada = await signUp(server);
  expect(await answerTo(ada, await ada.create('/tic-tac-toe/matches', { bots: 1 }))).toBe(1);
  const match = await ada.create('/tic-tac-toe/matches', { bots: 1, botLevel: 'hard' });
  expect([match.botLevel, await answerTo(ada, match)]).toEqual(['hard', 4]);
  await command(ada, match, 'leave');
  await expectVerifiedReplay(noughts, ada, match);
  expect((await command(ada, match, 'rematch')).body.botLevel).toBe('hard');
});

test('so does `begin`', async () => {
  const ada = await signUp(server);
  const waiting = await ada.create('/tic-tac-toe/matches', { botLevel: 'easy' });
  const { body } = await command(ada, waiting, 'begin', { fillWithBots: true, botLevel: 'medium' });
  expect([body.botLevel, await answerTo(ada, body)]).toEqual(['medium', 4]);
});

test('the level plays for one who leaves', async () => {
  const [ada, bob] = await signUpMany(server, 2);
  const match = await play(ada, await seat('tic-tac-toe', [ada, bob], { botLevel: 'medium' }), 0);
  expect((await command(bob, match, 'leave')).body.view.cells[4]).toBe(1);
});

test("several hard bots with slow rules still answer, and not on the person's time", async () => {
  const ada = await signUp(server);
  const body = { bots: 3, botLevel: 'hard', timeBank: { seconds: 60 }, turnSeconds: 30 };
  const first = await ada.create('/slow/matches', body);
  const moved = await play(ada, first, 1);
  expect(moved).toMatchObject({ view: 11, toAct: [0] });
  const { timeLeft } = await ada.create(`${pathOf(first)}/leave`);

  const [, move, leave] = (await expectVerifiedReplay(slow, ada, first)).items;
  const turnBegan = Date.parse(move.at) + move.botMs;
  expect(move.botMs).toBeGreaterThanOrEqual(300);
  expect(Date.parse(moved.deadline)).toBe(turnBegan + 30_000);
  expect(timeLeft[0]).toBe(moved.timeLeft[0] - (Date.parse(leave.at) - turnBegan));
});

test('a game without `imagine` has no levels', async () => {
  const ada = await signUp(server);
  expect((await ada.read('/games')).items).toMatchObject([
    { hasBot: true, hasOwnBot: true, botLevels: ['easy', 'medium', 'hard'] },
    { hasBot: true, hasOwnBot: false, botLevels: ['easy', 'medium', 'hard'] },
    { hasBot: true, hasOwnBot: true, botLevels: [] },
  ]);
  const entry = { motto: '' };
  const waiting = await ada.create('/gauntlet/matches', { entry });
  for (const { body } of [
    await ada.post('/gauntlet/matches', { entry, bots: 1, botLevel: 'easy' }),
    await command(ada, waiting, 'begin', { fillWithBots: true, botLevel: 'easy' }),
    await ada.post('/slow/matches', { bots: 1, botLevel: 'brutal' }),
  ]) {
    expect(body.errors).toMatchObject([{ path: 'botLevel' }]);
  }
});
