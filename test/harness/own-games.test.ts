// The commands, on games of a user's own.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createClient } from '../../api/client.ts';
import { startServer } from '../../harness/server.ts';
import { spawnServer, turnkeep } from '../support/command-line.ts';
import { signUp } from '../support/http.ts';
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
const eventually = (check) => vi.waitFor(check, 30_000);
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
      expect(server.output).toMatch(/nim\.ts:\d+:7: .*\nThe last good rules go on/),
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

describe('the other commands', () => {
  test('invoke and block work on the data of a project', async () => {
    const cwd = scratchProject();
    const run = (args, input) => turnkeep(args.split(' '), { cwd, input });
    const match = JSON.parse((await run('invoke nim.start --body -', '{"hotseat": true}')).stdout);
    const body = '{"version": 0, "move": {"take": 3}}';
    const moved = await run(`invoke nim.move --id ${match.id} --body -`, body);
    expect(JSON.parse(moved.stdout).view).toEqual({ stones: 12 });
    expect((await run('invoke duel.start')).stderr).toMatch(/nim\.start/);
    expect((await run(`block ${match.seats[0].player}`)).stdout).toContain('is shut out');
  });

  test('demo plays each game to its end', async () => {
    const cwd = scratchProject({
      'turnkeep.config.ts': configOf('./games/nim.ts', './games/auction.ts'),
      'games/auction.ts': AUCTION,
    });
    expect((await turnkeep(['demo'], { cwd })).stdout).toMatch(
      /^=== nim ===\nAda( \(2\))? takes .*=== auction ===.*"sold".*Ranks by seat.*played to its end\.\n$/s,
    );
  });

  test("simulate uses the bot, or else random legal moves, and gives each seat's wins", async () => {
    const firstMoves = edited(NIM, 'turn: dice.integer(0, 1)', 'turn: 0');
    const winsOf = async (game, stones) => {
      const cwd = scratchProject({ 'games/nim.ts': game });
      const args = 'simulate nim - --matches 200 --json'.split(' ');
      const { stdout } = await turnkeep(args, { cwd, input: JSON.stringify({ stones }) });
      return JSON.parse(stdout).sides.map(({ wins }) => wins);
    };
    expect(await winsOf(firstMoves, 15)).toEqual([200, 0]);
    expect(await winsOf(firstMoves, 16)).toEqual([0, 200]);
    const [first, second] = await winsOf(firstMoves.replace(/ {2}bot: .*/s, '});'), 15);
    expect([first + second, Math.min(first, second) > 60]).toEqual([200, true]);
  });

  test('simulate names the line of a rule that throws', async () => {
    const broken = edited(NIM, 'if (take > stones)', 'null.no;\nif (take > stones)');
    const cwd = scratchProject({ 'games/nim.ts': broken });
    expect(await turnkeep(['simulate', 'nim'], { cwd })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`games/nim.ts:${lineOf(broken, 'null.no')}:`),
    });
  });

  test("verify checks a private match with its player's token, and sees a changed rule", async () => {
    const cwd = scratchProject();
    const server = await startServer({ config: configIn(cwd) });
    onTestFinished(() => server.close());
    const ada = await signUp(server);
    const body = { setup: { stones: 2 }, hotseat: true, spectators: false, move: { take: 2 } };
    const url = `${server.url}/v1${pathOf(await ada.create('/nim/matches', body))}`;

    expect((await turnkeep(['verify', url], { cwd })).code).toBe(1);
    const saving = ['verify', url, '--token', ada.token, '--save', 'replay.json'];
    expect((await turnkeep(saving, { cwd })).stdout).toContain('Verified the nim match');
    expect((await turnkeep(['verify', join(cwd, 'replay.json')])).stderr).toContain('--config');
    writeFiles(cwd, { 'games/nim.ts': edited(NIM, '[2, 1] : [1, 2]', '[1, 2] : [2, 1]') });
    expect((await turnkeep(['verify', 'replay.json'], { cwd })).stderr).toContain('The outcome');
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
