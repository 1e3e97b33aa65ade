// Matches that are recorded only as stored data. Their requests are not sent again, because they
// wait for a worker, or are left unfinished.
import { setTimeout as sleep } from 'node:timers/promises';
import { entryOf, join, pairInQueue, pathOf, playOne, seat } from './cast.ts';

const HOUR = 3600;

/** `skip(seconds)` puts the clock forward. */
export async function leftovers(cast, skip) {
  await timeouts(cast, skip);
  await unfinished(cast);
}

async function timeouts(cast, skip) {
  const { ada, bob, cleo } = cast;
  const timed = (game, players) => seat(game, players, { turnSeconds: HOUR });
  const matches = [
    await playOne(cast, await timed('nim', [ada, bob])),
    await timed('cards', [ada, bob]),
    await playOne(cast, await pairInQueue('race', [ada, cleo])),
  ];
  // Two seats are equally late, first with nobody else and then beside one that has moved.
  for (const game of ['bids', 'strict-bids', 'forfeit-bids', 'stand-in-bids']) {
    matches.push(await timed(game, [ada, bob]));
    matches.push(await playOne(cast, await timed(game, [ada, bob, cleo])));
  }
  const neglected = await seat('bids', [ada, bob], { turnSeconds: HOUR / 4, setup: { rounds: 9 } });
  await runOut(ada, [...matches, neglected], skip, HOUR);
  // The third timeout in a row makes a player leave, in spite of `onTimeout`.
  for (let more = 0; more < 2; more++) await runOut(ada, [neglected], skip, HOUR / 4);
}

/** A read wakes the worker of a match that is overdue. */
async function runOut(reader, matches, skip, seconds) {
  skip(seconds + 10);
  for (const match of matches) {
    const isOverdue = ({ deadline }) => deadline !== null && Date.parse(deadline) < Date.now();
    while (isOverdue(await reader.get(pathOf(match)))) await sleep(200);
  }
}

async function unfinished(cast) {
  const { ada, bob, cleo } = cast;
  await ada.post('/nim/matches', { listed: true, turnSeconds: HOUR });
  await playOne(cast, await seat('nim', [ada, bob], { turnSeconds: HOUR }));
  await playOne(cast, await seat('race', [ada, bob, cleo], { turnSeconds: null }));

  const barring = await ada.post('/bids/matches', { entry: entryOf('bids', ada), listed: true });
  await join(bob, barring);
  await join(cleo, barring);
  await ada.post(`${pathOf(barring)}/kick`, { player: cleo.id });

  for (const game of ['bids', 'stand-in-bids']) {
    const match = await playOne(cast, await seat(game, [ada, bob, cleo]));
    await cleo.post(`${pathOf(match)}/leave`);
  }
  // Last, since their turns are short and the clock moves with each request.
  await playOne(cast, await pairInQueue('race', [ada, bob]));
  await pairInQueue('cards', [ada, cleo]);
  await cleo.post('/race/queue');
}
