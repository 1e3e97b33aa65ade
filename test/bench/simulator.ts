import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { comparison, interleaved, median } from './statistics.ts';

// Sampled, because the kernel's own peak would include that of this process, from before the fork.
const REPORT_MEMORY = `data:text/javascript,
  let peak = 0;
  setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), 20).unref();
  process.on('exit', () => console.error(peak / 1024));`;

async function simulate(matches, workers) {
  const command = [
    'bin/turnkeep.js',
    'simulate',
    'duel',
    'games/duel/examples/rooftop.json',
    '--json',
  ];
  const options = ['--matches', `${matches}`, '--workers', `${workers}`];
  const startedAt = performance.now();
  const { stderr } = await promisify(execFile)(process.execPath, [
    '--import',
    REPORT_MEMORY,
    ...command,
    ...options,
  ]);
  const peakKb = Math.max(...stderr.trim().split('\n').map(Number));
  return { rate: (matches / (performance.now() - startedAt)) * 1000, megabytes: peakKb / 1024 };
}

export async function* benchSimulator() {
  const rateOn = (workers) => async () => (await simulate(600_000, workers)).rate;
  const [ours, beside] = (await interleaved(3, rateOn(2), rateOn(1))).map(median);
  yield comparison('Duels simulated on two workers', 'One worker', {
    ours,
    beside,
    unit: '/s',
    atLeast: 1.7,
  });

  const [many, few] = [await simulate(1_000_000, 2), await simulate(100_000, 2)];
  yield comparison('Peak memory for 1,000,000 duels', '100,000 duels', {
    ours: many.megabytes,
    beside: few.megabytes,
    unit: 'MB',
    atMost: 1.2,
  });
}
