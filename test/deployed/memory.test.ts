// A process with a function's memory, under Lambda's Node, outlives rules that would fill it.
import { spawnSync } from 'node:child_process';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';

const PROGRAM = `
import { startMemoryWatch } from './functions/matches/memory-watch.ts';
import { timeLimitFor } from './functions/matches/time-limit.ts';

startMemoryWatch();
const timed = timeLimitFor('greedy', 1);
const items = [() => 0, () => ({ type: 'event', at: [1, 2] }), () => Array(10_000).fill(0)];
for (const item of [...items, ...items, ...items]) {
  try {
    timed(() => { for (const list = []; ; ) list.push(item()); });
  } catch (error) {
    console.log(error.constructor.name);
  }
}
console.log(timed(() => Array.from({ length: 200_000 }, items[1]).length));`;

test('one loop after another is ended, and a rule that needs much memory still gets it', () => {
  const { outputFiles } = buildSync({
    stdin: { contents: PROGRAM, resolveDir: '.' },
    bundle: true,
    platform: 'node',
    write: false,
  });
  const { stdout, stderr } = spawnSync(process.execPath, ['--max-old-space-size=400'], {
    input: outputFiles[0].text,
    env: { AWS_LAMBDA_FUNCTION_MEMORY_SIZE: '512' },
    encoding: 'utf8',
  });
  expect(stderr).toBe('');
  expect(stdout).toBe(`${'EndlessRule\n'.repeat(9)}200000\n`);
});
