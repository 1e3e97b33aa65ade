// The package as a user gets it, installed outside the checkout.
import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { spawnServerWith } from '../support/command-line.ts';

const run = async (cwd, command, ...args) =>
  (await promisify(execFile)(command, args, { cwd })).stdout;

const USERS_PROGRAM = `
import { createClient } from 'turnkeep/client';
import { dungeon, verifyReplay } from 'turnkeep/core';
import { startServer } from 'turnkeep/harness';

const server = await startServer();
const { token } = await createClient({ url: server.url }).players.signUp({ body: { name: 'Ada' } });
const client = createClient({ url: server.url, token });
const map = await client.dungeon.uploadMap({ body: { start: 1, exit: 2, rooms: [{ id: 1, doors: [2] }, { id: 2 }] } });
const match = await client.dungeon.start({ body: { setup: { map: map.id }, move: { type: 'go', room: 2 } } });
console.log(match.view?.room.length, verifyReplay(dungeon, await client.dungeon.getReplay({ id: match.id })));
// @ts-expect-error: a move needs its version.
await client.dungeon.move({ id: match.id, body: { move: { type: 'go', room: 1 } } }).catch(() => {});
await server.close();
`;

const SOURCES = {
  async 'npm pack'(folder) {
    await run('.', 'npm', 'pack', '--pack-destination', folder);
    return join(
      folder,
      readdirSync(folder).find((file) => file.endsWith('.tgz')),
    );
  },
  // This one installs what is committed.
  'a git URL': () => `git+${pathToFileURL(resolve('.')).href}`,
};

describe.each(Object.keys(SOURCES))('installed from %s', (source) => {
  let project;
  beforeAll(async () => {
    project = mkdtempSync(join(tmpdir(), 'turnkeep-user-'));
    writeFileSync(join(project, 'package.json'), '{"type": "module", "private": true}');
    await run(
      project,
      'npm',
      'install',
      '--no-audit',
      '--prefer-offline',
      await SOURCES[source](project),
    );
  });
  afterAll(() => rmSync(project, { recursive: true }));

  test('demo and simulate work', async () => {
    expect(await run(project, 'npx', '--no', 'turnkeep', 'demo')).toContain(
      'Every game was played to its end.',
    );
    expect(
      await run(
        project,
        'npx',
        '--no',
        'turnkeep',
        'simulate',
        'duel',
        '--matrix',
        '--matches',
        '10',
      ),
    ).toContain('assassin');
  });

  test('serve works, browser client included', async () => {
    const { url } = await spawnServerWith(
      join(project, 'node_modules/.bin/turnkeep'),
      join(project, 'data'),
    );
    const page = await (await fetch(url)).text();
    const script = await fetch(new URL(/<script[^>]* src="(.+?)"/.exec(page)[1], url));
    expect([script.status, (await fetch(`${url}/v1/health`)).status]).toEqual([200, 200]);
    expect(await script.text()).toContain('/v1/players');
  });

  test('the exports are exactly those promised', async () => {
    const namesIn = async (entry) =>
      (
        await run(
          project,
          'node',
          '--input-type=module',
          '-e',
          `console.log(Object.keys(await import('turnkeep/${entry}')).join(' '))`,
        )
      ).trim();
    expect(await namesIn('client')).toBe('ApiError allItems createClient');
    expect(await namesIn('harness')).toBe('startServer');
    expect(await namesIn('core')).toBe(
      'RuleError autobattler cards duel dungeon joinMatch makeDuelInput makeSkirmishInput neededFor openMatch playMove prepareDungeon showMatch skirmish verifyReplay',
    );
  });

  test("a user's program type-checks against them, and runs", async () => {
    writeFileSync(join(project, 'program.ts'), USERS_PROGRAM);
    await run(
      project,
      resolve('node_modules/.bin/tsc'),
      '--strict',
      '--skipLibCheck',
      '--module',
      'nodenext',
      '--target',
      'es2022',
      'program.ts',
    );
    expect(await run(project, 'node', 'program.js')).toBe('1 { verified: true }\n');
  });
});
