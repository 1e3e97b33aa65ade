// The routes that a user's games get. The games are in the record's own folder.
import { entryOf, join, key, move, pairInQueue, pathOf, playOne, playOut, seat } from './cast.ts';

const BIDDING = ['bids', 'strict-bids', 'forfeit-bids', 'stand-in-bids'];

export async function ownGames(cast) {
  await nim(cast);
  for (const game of ['race', ...BIDDING]) await fillAndLeave(cast, game);
  await simultaneousMoves(cast);
}

async function readBack({ ada, cleo }, match) {
  await cleo.get(pathOf(match));
  await ada.get(`${pathOf(match)}/log`);
  await ada.get(`${pathOf(match)}/replay?limit=1000`);
}

async function nim(cast) {
  const { ada, bob } = cast;
  await ada.post('/nim/matches', { setup: { stones: 0 } });
  const waiting = await ada.post(
    '/nim/matches',
    { setup: { stones: 5 }, listed: true },
    key('nim'),
  );
  await bob.get('/nim/lobby');
  const match = await playOut(cast, await join(bob, waiting));
  await readBack(cast, match);
  await ada.get(`${pathOf(match)}?version=1`);
  await ada.get(`${pathOf(match)}/log`, { accept: 'text/plain' });
  const rematch = await bob.post(`${pathOf(match)}/rematch`);
  await bob.post(`${pathOf(rematch)}/leave`);

  const lonely = await ada.post('/nim/matches', { turnSeconds: 86_400 });
  await playOne(cast, await ada.post(`${pathOf(lonely)}/begin`, { fillWithBots: true }));
  await playOut(cast, await ada.post('/nim/matches', { bots: 1, seed: 'mine' }));
  const short = await ada.post('/nim/matches', { setup: { stones: 2 }, hotseat: true });
  await move(ada, short, { take: 3 });
}

async function fillAndLeave(cast, game) {
  const { ada, bob, cleo } = cast;
  const body = { entry: entryOf(game, ada), listed: true, invited: [bob.id, cleo.id] };
  const waiting = await ada.post(`/${game}/matches`, body);
  const path = pathOf(waiting);
  await bob.get(`/${game}/lobby`);
  await join(bob, waiting);
  await join(cleo, waiting);
  await ada.post(`${path}/kick`, { player: cleo.id });
  await join(cleo, waiting);
  await playOne(cast, await ada.post(`${path}/begin`, { fillWithBots: game !== 'race' }));
  await playOut(cast, await bob.post(`${path}/leave`));
  await readBack(cast, waiting);
  await ada.post(`${path}/rematch`);
}

async function simultaneousMoves(cast) {
  const { ada, bob, cleo } = cast;
  await ada.post('/bids/matches', {});
  const first = await seat('bids', [ada, bob, cleo], { spectators: false });
  await move(ada, first, { bid: 1 });
  await bob.get(`${pathOf(first)}/log`);
  await move(bob, first, { bid: 3 });
  await move(bob, first, { bid: 2 });
  await readBack(cast, await playOut(cast, await move(cleo, first, { bid: 0 })));
}

export async function queues(cast) {
  const { ada, bob, cleo } = cast;
  for (const game of ['race', 'cards']) {
    await cleo.post(`/${game}/queue`, { entry: entryOf(game, cleo) });
    await cleo.get(`/${game}/queue`);
    await cleo.delete(`/${game}/queue`);
    let match = await pairInQueue(game, [ada, bob]);
    await ada.get(`/${game}/queue`);
    if (game === 'race') await playOut(cast, match);
    else {
      for (let turn = 0; turn < 4; turn++) {
        const { player } = match.seats[match.toAct[0]];
        match = await move(player === ada.id ? ada : bob, match, { type: 'end-turn' });
      }
      await bob.post(`${pathOf(match)}/leave`);
    }
    await ada.get(`/${game}/queue`);
    await cleo.get(`/${game}/ratings`);
    await cleo.get(`/${game}/ratings/${ada.id}`);
    await cleo.get(`/${game}/ratings/${cleo.id}`);
  }
}
