import { once } from 'node:events';
import { expect, test } from 'vitest';
import { MAX_SPECTATORS } from '../../../functions/live/spectator-list.ts';
import { openStorage } from '../../../harness/storage.ts';
import { keyOf } from '../../../functions/platform/keys.ts';
import { put } from '../../../functions/platform/writes.ts';
import auction from '../../fixtures/games/auction.ts';
import { httpAs, signUp } from '../../support/http.ts';
import { eventually, listen, openSocket, skipAhead } from '../../support/live.ts';
import { accepted } from '../../support/message-proxy.ts';
import { goodMove, pathOf, play, start } from '../../support/play.ts';
import { bid, seat, signUpMany } from '../../support/seating.ts';
import { useWatchedServer } from '../../support/servers.ts';

const server = useWatchedServer({ games: [auction, 'cards', 'dungeon'] });
const subscribe = (player, { game, id }) => player.post('/live/subscriptions', { game, id });
const listKey = ({ game, id }) => keyOf('spectators', game, id);
const queued = (match, type) =>
  server.messages.about(match, 'send').filter(({ message }) => message.type === type);

async function withTable(work) {
  const storage = await openStorage({ dynamodb: server.directUrl });
  return work(storage.table).finally(() => storage.close());
}
const listOf = async (match) => (await withTable((table) => table.get(listKey(match))))?.spectators;

async function spectator(match, query) {
  const player = await signUp(server, 'Fan');
  const socket = await listen(player, query);
  expect((await subscribe(player, match)).body).toEqual({ version: match.version, seconds: 180 });
  return { ...player, socket };
}

test('spectators get what a GET would give them, in their language, and are forgotten at the end', async () => {
  const players = await signUpMany(server, 2);
  const match = await seat('cards', players, {}, () => ({ deck: 'wildfire' }));
  const [fan, other] = [await spectator(match), await spectator(match, '?lang=bg')];
  await play(players[match.toAct[0]], match, { type: 'end-turn' });
  expect((await fan.socket.nth(1)).match).toEqual(await fan.read(pathOf(match)));
  expect((await other.socket.nth(1)).match).toEqual(await other.read(`${pathOf(match)}?lang=bg`));
  await players[0].create(`${pathOf(match)}/leave`);
  expect((await fan.socket.nth(2)).match).toEqual(await fan.read(pathOf(match)));
  await eventually(async () => expect(await listOf(match)).toBeUndefined());
});

test('a move sends one message for all its spectators and reads nothing more, even in a solo game', async () => {
  const ada = await signUp(server);
  const first = await start(ada, 'dungeon');
  const match = await play(ada, first, goodMove(first));
  expect(queued(match, 'version')).toEqual([]);
  const fans = [await spectator(match), await spectator(match)];
  const calls = await server.messages.during(accepted, () =>
    server.proxy.record(() => play(ada, match, goodMove(match))),
  );
  expect(calls.map(({ operation }) => operation)).toEqual(['Query', 'PutItem']);
  expect(server.messages.about(match, 'post')).toEqual([]);
  expect(queued(match, 'version')).toHaveLength(1);
  await server.messages.deliver(queued(match, 'version')[0]);
  for (const { socket } of fans) expect((await socket.nth(1)).match.version).toBe(2);
});

test('while a match waits, each spectator is told whether they themselves may join', async () => {
  const [ada, bob, cleo] = await signUpMany(server, 3);
  const match = await ada.create('/auction/matches', { invited: [bob.id, cleo.id] });
  const [stranger, guest] = [await spectator(match), await listen(cleo)];
  await subscribe(cleo, match);
  await bob.create(`${pathOf(match)}/join`, {});
  expect((await stranger.socket.nth(1)).match).toMatchObject({ version: 1, mayJoin: false });
  expect((await guest.nth(1)).match).toMatchObject({ version: 1, mayJoin: true });
});

test('a private match takes no spectators, and a missing one is not found', async () => {
  const [ada, bob, eve] = await signUpMany(server, 3);
  const match = await ada.create('/auction/matches', { spectators: false, invited: [bob.id] });
  expect((await subscribe(eve, match)).body.code).toBe('forbidden');
  expect((await subscribe(bob, match)).body).toEqual({ version: 0, seconds: 0 });
  expect(await listOf(match)).toBeUndefined();
  expect((await subscribe(eve, { ...match, game: 'no#such' })).body.code).toBe('not-found');
});

test("a spectator's socket is closed once its token is revoked", async () => {
  const players = await signUpMany(server, 3);
  const match = await seat('auction', players);
  const fan = await spectator(match);
  const second = await fan.create('/players/me/tokens');
  const revoked = await openSocket((await httpAs(server, second.token).create('/live')).url);
  await fan.send('DELETE', `/players/me/tokens/${second.id}`);
  await Promise.all([once(revoked, 'close'), fan.socket.nth(1), play(players[0], match, bid(1))]);
  expect(revoked.messages).toEqual([]);
});

test('of two who ask at once for the last place one is told to poll, and a renewal needs no place', async () => {
  const match = await start(await signUp(server), 'dungeon');
  const crowd = Array.from({ length: MAX_SPECTATORS - 1 }, (_, index) => [index, Date.now() + 1e5]);
  const list = { ...listKey(match), spectators: Object.fromEntries(crowd), writer: 'test' };
  await withTable((table) => table.write(put(list)));
  const fans = await signUpMany(server, 2);
  const ask = () =>
    Promise.all(fans.map(async (fan) => (await subscribe(fan, match)).body.seconds));
  const granted = await ask();
  expect(new Set(granted)).toEqual(new Set([0, 180]));
  expect(await ask()).toEqual(granted);
});

test('a subscription lapses unless it is renewed, and moves then send no message', async () => {
  const players = await signUpMany(server, 3);
  const match = await seat('auction', players);
  const [, staying] = [await spectator(match), await spectator(match)];
  skipAhead(120_000);
  await subscribe(staying, match);
  const [, lapse, lastLapse] = queued(match, 'lapse');
  await server.messages.deliver(lapse);
  await eventually(async () => expect(Object.keys(await listOf(match))).toEqual([staying.id]));
  await server.messages.deliver(lastLapse);
  await eventually(async () => expect(await listOf(match)).toBeUndefined());
  skipAhead(421_000);
  await play(players[0], match, bid(1));
  expect(queued(match, 'version')).toEqual([]);
});
