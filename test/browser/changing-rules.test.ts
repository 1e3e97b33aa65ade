// An author saves their files while a match is open, under `turnkeep serve --watch`.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { spawnServer } from '../support/command-line.ts';
import { configOf, edited, scratchProject, writeFiles } from '../support/project.ts';
import { expectSoundScreen } from './screens.ts';
import { button, expectText, move, press, useSite } from './site.ts';

const site = useSite({}, 'chromium', async () => undefined);

test('an open match follows saves of the rules, the screens and their styles', async () => {
  const project = scratchProject({ 'turnkeep.config.ts': configOf('./games/four') });
  cpSync('examples/templates/connect-four', join(project, 'games/four'), { recursive: true });
  const save = (name, old, replacement) => {
    const path = `games/four/${name}`;
    writeFiles(project, {
      [path]: edited(readFileSync(join(project, path), 'utf8'), old, replacement),
    });
  };
  const config = join(project, 'turnkeep.config.ts');
  const server = await spawnServer(join(project, 'data'), '--watch', '--config', config);
  const page = await site.enter('Ada', `${server.url}/#/connect-four`);
  await press(page, 'Begin the match');
  await move(page, () => press(page, 'Column 3'));
  await expectSoundScreen(page, 'connect-four');

  await page.evaluate(() => void (globalThis.isSamePage = true));
  save('game.ts', '[0, 1, 2, 3, 4, 5, 6]', '[1, 2, 3, 4, 5, 6]');
  await expect.poll(() => button(page, 'Column 0').getAttribute('aria-disabled')).toBe('true');
  expect(await page.evaluate(() => globalThis.isSamePage)).toBe(true);

  save('screens.tsx', "title: 'Connect Four'", "title: 'Four Up");
  await expect.poll(() => server.output).toMatch(/screens\.tsx:\d+:\d+: Unterminated string/);
  await expectText(page.getByRole('alert'), /has a mistake.*screens\.tsx:\d+:\d+: Unterminated/s);
  save('screens.tsx', "title: 'Four Up", "title: 'Four Up'");
  await expectText(page.locator('h1'), 'Four Up');

  save('board.css', 'border-radius: 1rem', 'border-radius: 3px');
  const radius = () =>
    page
      .locator('.connect-four')
      .evaluate((board) => getComputedStyle(board).borderRadius)
      .catch(String);
  await expect.poll(radius).toBe('3px');
});
