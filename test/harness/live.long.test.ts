import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { startServer } from '../../harness/server.ts';
import { spawnServer, turnkeep } from '../support/command-line.ts';
import { eventually, listen, logUpTo } from '../support/live.ts';
import { AUCTION, scratchProject, writeFiles } from '../support/project.ts';
import { bid, seat, signUpMany } from '../support/seating.ts';

const projectWith = (hooks) =>
  scratchProject({
    'turnkeep.config.ts': `export default { games: ['./auction.ts'], hooks: './hooks.ts' };`,
    'auction.ts': AUCTION,
    'hooks.ts': hooks,
  });
const serve = (project, ...args) =>
  spawnServer(`${project}/data`, '--config', `${project}/turnkeep.config.ts`, ...args);
const TELLING = `export const onFinish = ({ outcome }) => console.log('Told of', outcome.reason);`;

test('a timer outlasts a kill, and one that fell due meanwhile fires at the start', async () => {
  const server = await serve(projectWith(TELLING));
  const players = await signUpMany(server, 3);
  const match = await seat('auction', players, { setup: { lots: 1 }, turnSeconds: 2 });
  await server.kill();
  await sleep(Date.parse(match.deadline) + 1000 - Date.now());
  await server.restart();
  await eventually(() => expect(server.output).toContain('Told of sold-out'));
  await eventually(() => expect(server.output).toContain('v5 timeout, finished'));
});

test("`invoke` reaches a running server's sockets, and leaves its timers to the next server", async () => {
  const cwd = projectWith(TELLING);
  const server = await serve(cwd);
  const players = await signUpMany(server, 3);
  const invoke = async (action, body, ...args) => {
    const options = ['--data', 'data', '--token', players[0].token, '--body', '-', ...args];
    return JSON.parse(
      (await turnkeep(['invoke', action, ...options], { cwd, input: JSON.stringify(body) })).stdout,
    );
  };
  const match = await seat('auction', players);
  const socket = await listen(players[1]);
  await invoke('auction.move', { move: bid(1), version: 2 }, '--id', match.id);
  expect((await socket.nth(1)).match.version).toBe(3);

  await server.kill();
  const alone = await invoke('auction.start', { bots: 4, turnSeconds: 1 });
  await server.restart();
  expect((await logUpTo(players[0], alone, 1))[1].timedOut).toEqual({ seat: 0 });
});

test("a hook's failure names its line, and `--watch` retries it with the mended file", async () => {
  const project = projectWith(`export function onFinish() {\n  throw new Error('No mail.');\n}`);
  const server = await serve(project, '--watch');
  await seat('auction', await signUpMany(server, 3), { setup: { lots: 1 }, turnSeconds: 1 });
  await eventually(() =>
    expect(server.output).toMatch(/live.onFinish failed.*No mail.*hooks.ts:2:/s),
  );
  writeFiles(project, { 'hooks.ts': TELLING });
  await eventually(() => expect(server.output).toContain('Told of sold-out'));
});

test('a promise that a hook forgets to await does not end the server', async () => {
  const server = await serve(
    projectWith(`export function onTurn() { Promise.reject(new Error('No mail.')); }`),
  );
  const players = await signUpMany(server, 3);
  await seat('auction', players);
  await eventually(() => expect(server.output).toMatch(/nothing awaited it.*No mail/));
  expect((await players[0].get('/health')).status).toBe(200);
});

test('a hook may import the client', async () => {
  const hooks = `import { createClient } from 'turnkeep/client';
    export const onTurn = () => console.log('It has', typeof createClient({ url: '' }).watch);`;
  const server = await serve(projectWith(hooks));
  await seat('auction', await signUpMany(server, 3));
  await eventually(() => expect(server.output).toContain('It has function'));
});

test('hooks that hang hold up no timer', async () => {
  const server = await serve(projectWith('export const onTurn = () => new Promise(() => {});'));
  const players = await signUpMany(server, 3);
  for (let count = 0; count < 12; count++) await seat('auction', players);
  const match = await seat('auction', players, { turnSeconds: 1 });
  expect((await logUpTo(players[0], match, 3))[3].timedOut).toEqual({ seat: 0 });
});

describe('a mistake in the hooks', () => {
  test.each([
    ['export const onturn = () => {};', '`onturn` is not a hook'],
    [`${TELLING} export const onStart = () => {};`, '`onStart` is not a hook'],
    ['export default { onTurn() {} };', 'hooks.ts exports no hook by name'],
    ['export const onTurn = 5;', '`onTurn` must be a function'],
    ['export const onTurn = (;', 'hooks.ts:1:'],
  ])('is named at the start: %s', async (text, message) => {
    const { code, stderr } = await turnkeep(['serve', '--port', '0'], { cwd: projectWith(text) });
    expect([code, stderr]).toEqual([1, expect.stringContaining(message)]);
  });

  test('is named by `startServer` too', async () => {
    await expect(startServer({ hooks: { onEnd() {} } })).rejects.toThrow('`onEnd` is not a hook');
  });
});
