// The manual's examples that only a browser can run.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createServer } from 'vite';
import { expect } from 'vitest';
import { createClient } from '../../api/client.ts';
import { startServer } from '../../harness/index.ts';
import { launchBrowser } from '../browser/browsers.ts';
import { button, press, signUp } from '../browser/site.ts';
import { configOf, edited } from '../support/project.ts';

/** Gives the function that opens an address in a browser of its own, and the errors that pages throw. */
async function startBrowser({ onFinished }) {
  const browser = await launchBrowser('chromium');
  onFinished(() => browser.close());
  const errors = [];
  async function open(url) {
    const page = await browser.newPage();
    page.setDefaultTimeout(90_000);
    page.on('pageerror', (error) => errors.push(error.stack));
    await page.goto(url);
    return page;
  }
  return { open, errors };
}

const shows = (page, text) => page.getByText(text).waitFor();

/** Under Vite's own server and React's strict mode, and so from another origin than the API's. */
export async function expectRecipeToPlay(reader) {
  const script = readFileSync(join(reader.project, 'site/main.tsx'), 'utf8');
  expect(script.trimEnd().split('\n').length).toBeLessThanOrEqual(40);
  reader.write(
    'site/main.tsx',
    `${edited(script, '<App />', '<StrictMode><App /></StrictMode>')}import { StrictMode } from 'react';`,
  );
  const vite = await createServer({
    root: join(reader.project, 'site'),
    mode: 'development',
    define: { 'import.meta.env.DEV': 'true' },
    server: { host: '127.0.0.1', port: 0 },
    logLevel: 'warn',
  });
  reader.onFinished(() => vite.close());
  await vite.listen();
  const { open, errors } = await startBrowser(reader);

  const pages = {};
  for (const name of ['Ada', 'Bob']) {
    const page = (pages[name] = await open(vite.resolvedUrls.local[0]));
    await page.getByPlaceholder('Your name').fill(name);
    await page.keyboard.press('Enter');
    await press(page, 'Play');
  }
  const [first] = (await pages.Ada.getByRole('heading').innerText()).split(' ');
  const order = [first, first === 'Ada' ? 'Bob' : 'Ada'];
  for (let played = 0; played < 7; played++) {
    const name = order[played % 2];
    await shows(pages[name], `${name} to move`);
    await press(pages[name], `Column ${played % 2}`);
    await pages[name].locator('.connect-four i').nth(played).waitFor();
    await shows(pages[name], played < 6 ? `${order[1 - (played % 2)]} to move` : `${first} wins`);
  }
  await shows(pages[order[1]], `${first} wins`);
  await button(pages.Bob, 'Play').waitFor();

  // A token that the server refuses leads back to the form, and not to a report of an outage.
  await pages.Bob.evaluate(() => {
    const key = Object.keys(localStorage).find((name) => name.startsWith('turnkeep.player.http'));
    const player = JSON.parse(localStorage[key]);
    localStorage[key] = JSON.stringify({ ...player, token: player.token.slice(0, -4) + 'beef' });
  });
  await pages.Bob.reload();
  await pages.Bob.getByPlaceholder('Your name').waitFor();
  expect(errors).toEqual([]);
}

export async function expectScreensToPlay(reader) {
  reader.write('both.config.ts', configOf('./games/nim', './games/arena'));
  const server = await startServer({ config: join(reader.project, 'both.config.ts') });
  reader.onFinished(() => server.close());
  const { open, errors } = await startBrowser(reader);

  const page = await open(`${server.url}/#/nim`);
  await signUp(page, 'Ada');
  await page.getByLabel('Hot seat').check();
  await press(page, 'Begin the match');
  await press(page, 'Take 2');
  await page.getByLabel('13 stones').waitFor();

  await page.goto(`${server.url}/#/arena/shop`);
  await press(page, 'Open a pack');
  await shows(page, 'You have 20 coins.');
  const { token } = JSON.parse(await page.evaluate(() => localStorage['turnkeep.player']));
  await createClient({ url: server.url, token })
    .game('arena')
    .saveDeck({ body: { cards: [1, 2, 3] } });
  await page.goto(`${server.url}/#/arena`);
  for (const seat of [0, 1]) await page.getByLabel('Deck').nth(seat).selectOption('1, 2, 3');
  await press(page, 'Begin the match');
  await button(page, 'Card 3').waitFor();
  expect(errors).toEqual([]);
}
