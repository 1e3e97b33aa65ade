// Whether a move grows slower as its match or its map grows.
import { go, gridMap, snakeThrough } from '../support/maps.ts';
import { start } from '../support/play.ts';
import { WARM_UP } from './baseline.ts';
import { moveEvents } from './rig.ts';
import { comparison, interleaved, mean, median } from './statistics.ts';

/** The events of a new dungeon run through these rooms. */
async function walk({ player }, rooms, setup) {
  const turns = rooms.map((room) => ({ player, move: go(String(room)) }));
  return moveEvents(await start(player, 'dungeon', setup), turns);
}

export async function* benchLongMatch(rig) {
  const host = rig.host('dungeon.move');
  const pacing = (count) =>
    Array.from({ length: count }, (_, step) => (step % 2 ? 'gate' : 'porch'));
  const long = await walk(rig, pacing(6600));
  await host.run(long.splice(0, 5000));
  const fifth = async (events) => (await host.run(events)).durations[4];
  const samples = await interleaved(
    300,
    () => fifth(long.splice(0, 5)),
    async () => fifth(await walk(rig, pacing(5))),
  );
  host.close();
  const [ours, beside] = samples.map(median);
  yield comparison('Move 5,000 and later of a match', 'Move 5', {
    ours,
    beside,
    unit: 'ms',
    atMost: 1.2,
  });
}

export async function* benchLargeMap(rig) {
  const host = rig.host('dungeon.move');
  const runOn = async (plan, rooms) => {
    const { id: map } = await rig.player.create('/dungeon/maps', plan);
    return walk(rig, rooms, { map });
  };
  const large = await runOn(gridMap(50_000, { width: 224 }), snakeThrough(224, 11_000));
  const small = await runOn(
    gridMap(10),
    Array.from({ length: 5000 }, (_, step) => (step + 1) % 2),
  );
  await host.run(small.splice(0, WARM_UP));
  // The mean, so that the moves which have to read a page of the map count in full.
  const measure = (events) => async () => mean((await host.run(events.splice(0, 50))).durations);

  for (const stage of ['first rooms', 'after 10,000 rooms']) {
    const [ours, beside] = (await interleaved(20, measure(large), measure(small))).map(mean);
    yield comparison(`A move in 50,000 rooms, ${stage}`, '10 rooms', {
      ours,
      beside,
      unit: 'ms',
      atMost: 2,
    });
    await host.run(large.splice(0, large.length - 1000));
  }
  host.close();
}
