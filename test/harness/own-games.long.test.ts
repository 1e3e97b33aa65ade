// `serve`, on games of a user's own.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createClient } from '../../api/client.ts';
import { spawnServer, turnkeep } from '../support/command-line.ts';
import { signUp } from '../support/http.ts';
import { eventually } from '../support/live.ts';
import { pathOf, play, sendMove } from '../support/play.ts';
import {
  AUCTION,
  configOf,
  edited,
  lineOf,
  NIM,
  scratchProject,
  writeFiles,
} from '../support/project.ts';

const configIn = (project) => join(project, 'turnkeep.config.ts');
const serve = (project, ...args) =>
  spawnServer(join(project, 'data'), '--config', configIn(project), ...args);
const namesOfGames = async (server) =>
  (await createClient(server).service.listGames()).items.map(({ name }) => name);
const nimShowing = (extra) => edited(NIM, '=> ({ stones }),', `=> ({ stones, ${extra} }),`);

describe('serve', () => {
  test('serves the configured games and no others', async () => {
    const project = scratchProject({ 'turnkeep.config.ts': configOf('./games/nim.ts', 'duel') });
    const server = await serve(project);
    expect(await namesOfGames(server)).toEqual(['nim', 'duel']);
    expect((await fetch(`${server.url}/v1/cards/catalog`)).status).toBe(404);
    const { paths } = await (await fetch(`${server.url}/v1/openapi.json`)).json();
    const groups = new Set(Object.keys(paths).map((path) => path.split('/')[2]));
    expect([...groups].join(' ')).toBe('health games openapi.json players live nim duel');
  });

  test('lets a game import npm packages, JSON and files of its own', async () => {
    const imports = [
      "import shout from 'shout';",
      "import words from './words.json';",
      "import { mark } from '../lib/mark.js';",
    ];
    const project = scratchProject({
      'games/nim.ts': `${imports.join('\n')}\n${nimShowing('title: shout(words.title) + mark')}`,
      'games/words.json': '{"title": "games/nim"}',
      'lib/mark.ts': "export const mark: string = '!';",
      'node_modules/shout/index.js':
        "module.exports = (text) => require('path').basename(text).toUpperCase();",
    });
    const ada = await signUp(await serve(project));
    expect((await ada.create('/nim/matches', { hotseat: true })).view.title).toBe('NIM!');
  });

  test('outlasts a rule that loops, and a hook that throws from a timer', async () => {
    const project = scratchProject({
      'turnkeep.config.ts': `export default { games: ['./games/nim.ts'], hooks: './hooks.ts' };`,
      'games/nim.ts':
        edited(
          NIM,
          'legalMoves: ({ stones }) =>',
          'legalMoves: ({ stones }) => stones === 7 ? loop() :',
        ) + 'function loop() { for (;;); }',
      'hooks.ts': `export const onFinish = () => void setTimeout(() => { throw new Error('Too late.'); });`,
    });
    const server = await serve(project);
    const ada = await signUp(server);
    const match = await ada.create('/nim/matches', { hotseat: true, setup: { stones: 8 } });
    expect((await sendMove(ada, match, { take: 1 })).body.detail).toContain(
      '`legalMoves` never stops',
    );
    await ada.create(`${pathOf(match)}/leave`);
    await eventually(() => expect(server.output).toContain('Too late.'));
    expect((await ada.read(pathOf(match))).outcome.reason).toBe('void');
  });

  test("logs the user's file and line for a rule that throws, and the match goes on", async () => {
    const broken = edited(
      NIM,
      'if (take > stones)',
      'if (take === 2) null.no;\nif (take > stones)',
    );
    const server = await serve(scratchProject({ 'games/nim.ts': broken }));
    const ada = await signUp(server);
    const match = await ada.create('/nim/matches', { hotseat: true });
    expect((await sendMove(ada, match, { take: 2 })).status).toBe(500);
    await eventually(() =>
      expect(server.output).toContain(`games/nim.ts:${lineOf(broken, 'null.no')}:`),
    );
    expect(await play(ada, match, { take: 1 })).toMatchObject({ version: 1, view: { stones: 14 } });
  });

  test('--web serves a folder in place of the browser client', async () => {
    const project = scratchProject({ 'site/index.html': '<h1>Mine</h1>' });
    const { url } = await serve(project, '--web', join(project, 'site'));
    expect(await (await fetch(url)).text()).toBe('<h1>Mine</h1>');
    expect((await fetch(`${url}/v1/health`)).status).toBe(200);
    const { stderr } = await turnkeep(['serve', '--web', 'games'], { cwd: project });
    expect(stderr).toContain('"games" has no index.html');
  });
});

describe('serve --watch', () => {
  test('takes a saved change, outlives a broken one, and keeps the data', async () => {
    const project = scratchProject();
    const server = await serve(project, '--watch');
    const ada = await signUp(server);
    const match = await ada.create('/nim/matches', { hotseat: true });
    const expectView = async (view) => expect((await ada.read(pathOf(match))).view).toEqual(view);

    writeFiles(project, { 'games/nim.ts': nimShowing('edition: 2') });
    await eventually(() => expectView({ stones: 15, edition: 2 }));

    writeFiles(project, { 'games/nim.ts': `${NIM}\nconst = 1;` });
    await eventually(() =>
      expect(server.output).toMatch(/nim\.ts:\d+:7: .*\nThe last good version goes on/),
    );
    await expectView({ stones: 15, edition: 2 });

    // The file that mends it is one that the server has never read.
    const importing = `import { edition } from './edition.ts';\n${nimShowing('edition')}`;
    writeFiles(project, { 'games/nim.ts': importing });
    await eventually(() => expect(server.output).toContain('Could not resolve "./edition.ts"'));
    for (const edition of [3, 4]) {
      writeFiles(project, { 'games/edition.ts': `export const edition = ${edition};` });
      await eventually(() => expectView({ stones: 15, edition }));
    }
  });

  test('takes a game that is added to the config, and outlives one that is deleted', async () => {
    const project = scratchProject({ 'games/auction.ts': AUCTION });
    const server = await serve(project, '--watch');
    writeFiles(project, { 'turnkeep.config.ts': configOf('./games/nim.ts', './games/auction.ts') });
    await eventually(async () => expect(await namesOfGames(server)).toEqual(['nim', 'auction']));
    rmSync(join(project, 'games/nim.ts'));
    await eventually(() => expect(server.output).toMatch(/There is no file .*nim\.ts/));
    expect(await namesOfGames(server)).toEqual(['nim', 'auction']);
  });
});

test.each([
  [{ 'turnkeep.config.ts': 'export const games = [];' }, 'config.ts needs an `export default`'],
  [{ 'turnkeep.config.ts': "export default { game: ['duel'] };" }, 'game: Unknown key'],
  [{ 'turnkeep.config.ts': configOf() }, 'at least one game'],
  [{ 'turnkeep.config.ts': configOf('nim') }, '"nim" is not a built-in game'],
  [{ 'turnkeep.config.ts': configOf('./nim.ts') }, 'There is no file nim.ts'],
  [{ 'turnkeep.config.ts': configOf('duel', 'duel') }, 'Two games are named "duel"'],
  [{ 'games/nim.ts': 'export default 5;' }, 'games/nim.ts: '],
  [{ 'games/nim.ts': "import 'nowhere';" }, 'games/nim.ts:1:8: Could not resolve "nowhere"'],
  [{ 'games/nim.ts': "\nthrow new Error('Oops.');" }, 'games/nim.ts:2:'],
  [{ 'games/nim.ts': edited(NIM, 'toAct:', 'toact:') }, 'did you mean `toAct`?'],
])('a broken project is refused with its cause: %#', async (files, cause) => {
  const { code, stderr } = await turnkeep(['serve', '--port', '0'], { cwd: scratchProject(files) });
  expect([code, stderr]).toEqual([1, expect.stringContaining(cause)]);
  expect(stderr).not.toMatch(/dist\/lib|node:internal/);
});
