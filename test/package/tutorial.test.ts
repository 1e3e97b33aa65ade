// Follows docs/tutorial.md: writes its files and runs its commands, in the order of the page.
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { readAssembly } from '../deployed/assembly.ts';
import { blocksOf, pathOf } from '../docs/markdown.ts';
import { spawnServerWith } from '../support/command-line.ts';
import { edited, writeFiles } from '../support/project.ts';
import { shell, useFolder } from './user.ts';

const blocks = blocksOf('docs/tutorial.md');
const inLanguage = (wanted) => blocks.filter(({ language }) => language === wanted);

const [making, testing, playing, synthesising, fixing, ...others] = inLanguage('sh').map(
  ({ code }) => code,
);
const files = {};
for (const block of inLanguage('ts')) {
  const path = pathOf(block);
  if (!path) throw new Error(`The block at ${block.place} does not name its file.`);
  files[path] = (files[path] ?? '') + block.code;
}

const project = join(useFolder(), 'my-games');

beforeAll(async () => {
  // The checkout is installed already, and the tests run from that installation.
  await shell('.', edited(making, 'npm ci\n', '').replaceAll('../my-games', `'${project}'`));
  writeFiles(project, files);
});

test('the page has no commands or files that are not run here', () => {
  expect(others).toEqual([]);
  expect(Object.keys(files)).toEqual([
    'games/liars-dice.ts',
    'turnkeep.config.ts',
    'games/liars-dice.test.ts',
    'play.ts',
  ]);
});

test('the game passes its tests, and is simulated', async () => {
  expect(await shell(project, testing)).toMatch(/Tests +4 passed.*Seat 1 \(random\)/s);
});

test('the game is played, and its replay verifies', async () => {
  const { url } = await spawnServerWith(['npm', 'start', '--', '--port', '0'], { cwd: project });
  writeFiles(project, { 'play.ts': edited(files['play.ts'], 'http://127.0.0.1:3000', url) });
  const story = await shell(project, playing);
  expect(story).toMatch(/^Ada bids 1 × 1\.\n.* loses a die\./s);
  const [, match] = / wins: (\S+)\n$/.exec(story);
  expect(await shell(project, `npx --no turnkeep verify ${match}`)).toContain('Verified');
});

test('the game is synthesised', async () => {
  await shell(project, synthesising);
  const routes = readAssembly(join(project, 'cdk.out')).ofType('ApiGatewayV2::Route');
  expect(routes.map(({ Properties }) => Properties.RouteKey)).toContain(
    'POST /v1/liars-dice/matches/{id}/moves',
  );
});

test('the synthesis has made a release, which is then fixed', async () => {
  expect(await shell(project, fixing)).toContain('Made release 2 of liars-dice');
});

test('the test catches the leak that the page suggests', async () => {
  const path = 'games/liars-dice.ts';
  writeFiles(project, { [path]: edited(files[path], '    sizes: ', '    cups,\n    sizes: ') });
  await expect(shell(project, 'npm test')).rejects.toThrow(/breaks the law.*`view\.cups/);
});
