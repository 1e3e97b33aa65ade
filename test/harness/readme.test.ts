import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { useServer } from '../support/servers.ts';

const server = useServer();

test("the README's curl lines sign up, upload a map, walk it to the exit and read the score", async () => {
  const blocks = [...readFileSync('README.md', 'utf8').matchAll(/```sh\n(.*?)```/gs)].map(
    ([, lines]) => lines,
  );
  const script = blocks
    .find((lines) => lines.includes('curl'))
    .replace('http://127.0.0.1:3000', server.url);
  const { stdout } = await promisify(execFile)('bash', ['-euo', 'pipefail', '-c', script]);
  expect(stdout).toContain('Ada reaches the exit in 4 moves');
  expect(JSON.parse(stdout.trim().split('\n').at(-1))).toEqual({
    score: expect.any(Number),
    moves: 4,
    shortestRoute: ['gate', 'hall', 'stairs'],
  });
});
