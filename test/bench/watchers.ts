// How soon a second device and a spectator have a move, and what a crowd does to the move itself.
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from '../../api/client.ts';
import { MAX_SPECTATORS } from '../../functions/live/spectator-list.ts';
import { inParallel, signUp } from '../support/http.ts';
import { withServe } from './serving.ts';
import { comparison, figure, interleaved, median } from './statistics.ts';

const [WARM_UP_MOVES, MOVES] = [18, 80];
const NIM = ['--config', 'examples/starter/turnkeep.config.ts'];
/** For every watch to open its socket and subscribe. */
const OPENING_MS = 8000;

/** Gives a function that makes the next move, and times it until the mover and each watcher have it. */
async function watchedMatch(server, spectators, signal) {
  const clientOf = ({ token }) => createClient({ url: server.url, token });
  const [players, fans] = await Promise.all(
    [2, spectators].map((count) => inParallel(count, 4, () => signUp(server))),
  );
  const movers = players.map((player) => clientOf(player).game('nim'));
  const { id } = await movers[0].start({ body: { setup: { stones: 99 } } });
  let match = await movers[1].join({ id });
  const watches = await inParallel(2 + spectators, 4, async (index) => {
    const watch = clientOf([...players, ...fans][index]).watch({ game: 'nim', id, signal });
    await watch.next();
    return watch;
  });
  return async () => {
    const [seat] = match.toAct;
    const startedAt = performance.now();
    const elapsed = () => performance.now() - startedAt;
    const arrivals = Promise.all(watches.map((watch) => watch.next().then(elapsed)));
    match = await movers[seat].move({ id, body: { move: { take: 1 }, version: match.version } });
    const reply = elapsed();
    const times = await arrivals;
    // The worker finishes its own work before the next move is timed.
    await sleep(30);
    return { reply, device: times[seat], lastSpectator: Math.max(...times.slice(2)) };
  };
}

export async function* benchWatchers() {
  const staying = new AbortController();
  setMaxListeners(0, staying.signal);
  const samples = await withServe(NIM, async (server) => {
    const moves = await Promise.all(
      [0, 1, MAX_SPECTATORS].map((count) => watchedMatch(server, count, staying.signal)),
    );
    await sleep(OPENING_MS);
    return interleaved(WARM_UP_MOVES + MOVES, ...moves).finally(() => staying.abort());
  });
  const [none, one, most] = samples.map(
    (all) => (name) => median(all.slice(WARM_UP_MOVES).map((sample) => sample[name])),
  );
  const delay = (name, ours) => figure(`Delay until ${name} a move`, { ours, unit: 'ms' });
  yield delay("the mover's second device has", none('device'));
  yield delay('a lone spectator has', one('lastSpectator'));
  yield delay(`all of ${MAX_SPECTATORS} spectators have`, most('lastSpectator'));
  for (const [name, times] of [
    ['one spectator', one],
    [`${MAX_SPECTATORS} spectators`, most],
  ]) {
    yield comparison(`A move's reply, with ${name}`, 'With none', {
      ours: times('reply'),
      beside: none('reply'),
      unit: 'ms',
    });
  }
}
