// What `turnkeep serve` spends on the worst input, and over a long run. It reads Linux's /proc.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { inParallel, signUp } from '../support/http.ts';
import { gridMap } from '../support/maps.ts';
import { pathOf, start } from '../support/play.ts';
import { withServe } from './serving.ts';
import { comparison, mean } from './statistics.ts';

const withServer = (work) =>
  withServe([], async ({ url, pid }) => {
    const megabytes = (field) =>
      new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1024;
    const descriptors = () => readdirSync(`/proc/${pid}/fd`).length;
    return work({ url, player: await signUp({ url }), megabytes, descriptors });
  });

const withDoors = (door) => ({
  start: 1,
  exit: 2,
  rooms: [{ id: 1, doors: Array(499_000).fill(door) }, { id: 2 }],
});
const fields = (value) =>
  Object.fromEntries(Array.from({ length: 12_000 }, (_, key) => [`k${key}`, value]));
const faultyMaps = () => [
  ...[{}, '', 7, 0.5].map((door) => JSON.stringify(withDoors(door))),
  JSON.stringify({ rooms: Array(30).fill(fields(0)) }),
  JSON.stringify({ entities: { monsters: fields({}) } }),
  JSON.stringify({ rooms: Array(240_000).fill({ ID: '' }) }),
  `[${'1,'.repeat(2_000_000)}`.replace('[', '[/**/'),
  '/**/'.repeat(1_000_000),
  '/* '.repeat(1_300_000),
  `${'\n'.repeat(4_000_000)}x`,
];

const costOfUpload = (body, isValid) =>
  withServer(async ({ player, megabytes }) => {
    const startedAt = performance.now();
    const { status } = await player.post('/dungeon/maps', body);
    if (status >= 500 || (status === 201) !== isValid) throw new Error(`An upload got ${status}.`);
    return { ms: performance.now() - startedAt, MB: megabytes('VmHWM') };
  });

export async function* benchRefusals() {
  const accepted = await costOfUpload(JSON.stringify(gridMap(50_000)), true);
  const refused = [];
  for (const body of faultyMaps()) refused.push(await costOfUpload(body, false));
  for (const [unit, measure] of [
    ['ms', 'Time'],
    ['MB', 'Peak memory'],
  ]) {
    const ours = Math.max(...refused.map((cost) => cost[unit]));
    yield comparison(`${measure} of the worst refused map`, 'The largest valid one', {
      ours,
      beside: accepted[unit],
      unit,
      atMost: 1,
    });
  }
}

async function abortDownload(url) {
  const socket = connect(new URL(url).port, '127.0.0.1');
  socket.write('GET /main.js HTTP/1.1\r\nHost: localhost\r\n\r\n');
  await once(socket, 'data');
  socket.resetAndDestroy();
}

export async function* benchLongRun() {
  const [early, late] = await withServer(async ({ url, player, megabytes, descriptors }) => {
    const match = `${url}/v1${pathOf(await start(player, 'dungeon'))}`;
    const headers = { authorization: `Bearer ${player.token}` };
    // Memory rises and falls with each collection, so one reading would say little.
    async function meansOver(count) {
      const samples = [];
      await inParallel(count, 8, async (index) => {
        await (await fetch(match, { headers })).arrayBuffer();
        await abortDownload(url);
        if (index % 100 === 0) samples.push([megabytes('VmRSS'), descriptors()]);
      });
      const [MB, files] = [0, 1].map((column) => mean(samples.map((sample) => sample[column])));
      return { MB, files };
    }
    const means = [];
    for (let stretch = 0; stretch < 10; stretch++) means.push(await meansOver(20_000));
    // The first stretch warms up.
    return [means[1], means[9]];
  });
  for (const [unit, measure] of [
    ['MB', "The local server's memory"],
    ['files', 'Its open files'],
  ]) {
    yield comparison(`${measure} after 200,000 polls and aborted downloads`, 'Early on', {
      ours: late[unit],
      beside: early[unit],
      unit,
      atMost: 1.2,
    });
  }
}
