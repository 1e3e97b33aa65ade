// Accounts that never move feed nobody's rating.
import { expect, test } from 'vitest';
import { highest } from '../../support/highest.ts';
import { signUp } from '../../support/http.ts';
import { eventually, runOutOfTime } from '../../support/live.ts';
import { play } from '../../support/play.ts';
import { playRated, queueUp, ratingOf } from '../../support/rated.ts';
import { command, signUpMany } from '../../support/seating.ts';
import { useWatchedServer } from '../../support/servers.ts';

const finishes = new Map();
const server = useWatchedServer({
  games: [highest, { ...highest, name: 'played-for', onTimeout: () => -1 }, 'cards'],
  hooks: { onFinish: (event) => finishes.set(event.match, event) },
});
const toldRated = (match) => eventually(() => finishes.get(match.id).rated);

test.each([
  ['leaves', 'highest', (idler, match) => command(idler, match, 'leave')],
  ['runs out of time', 'highest', (idler, match) => runOutOfTime(server, idler, match)],
  ['is played for', 'played-for', (idler, match) => runOutOfTime(server, idler, match)],
  ['concedes', 'cards', (idler, match) => play(idler, match, { type: 'concede' })],
])('one who %s without a move drops, and the winner gains nothing', async (_, game, lose) => {
  const players = await signUpMany(server, 2);
  let match = await queueUp(game, players, game === 'cards' ? { entry: { deck: 'wildfire' } } : {});
  const idler = players.find(({ id }) => id === match.seats[match.toAct[0]].player);
  const winner = players.find((player) => player !== idler);
  if (game !== 'cards') match = await play(winner, match, 5);
  await lose(idler, match);
  expect(await ratingOf(idler, game)).toMatchObject({ rating: 1342, matches: 1 });
  expect(await ratingOf(winner, game)).toMatchObject({ rating: 1500, matches: 0 });
  expect(await toldRated(match)).toBe(false);
  expect((await winner.read(`/${game}/queue`)).status).toBe('idle');
});

test('one who has moved and then leaves loses to a winner who has not', async () => {
  const [ada, bob] = await signUpMany(server, 2);
  const match = await queueUp('highest', [ada, bob]);
  await command(bob, await play(bob, match, 1), 'leave');
  expect((await ratingOf(ada)).rating).toBe(1658);
  expect(await toldRated(match)).toBe(true);
});

test('a match that both play is rated', async () => {
  const match = await playRated([await signUp(server), await signUp(server, 'Bob')]);
  expect(await toldRated(match)).toBe(true);
});
