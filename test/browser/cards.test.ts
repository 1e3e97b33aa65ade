import { expect, test } from 'vitest';
import { expectSoundScreen } from './screens.ts';
import {
  button,
  expectText,
  goTo,
  isOver,
  move,
  narration,
  press,
  region,
  signUp,
  untilVersion,
  useSite,
  versionOf,
} from './site.ts';

const site = useSite();

const usable = (page) => page.locator('.board [data-role=usable]');
const targets = (page) => page.locator('.board [data-role=target]');
const handOf = (page) => page.locator('.hand .name').allInnerTexts();

/** By keyboard, aims everything at the first target, which is the enemy hero where that is legal. */
async function playTurn(page) {
  while ((await usable(page).count()) > 0) {
    await move(page, async () => {
      const isAimed = await usable(page)
        .first()
        .evaluate((card) => {
          card.focus();
          return card.querySelector('.spell, .ready') !== null;
        });
      await page.keyboard.press('Enter');
      if (!isAimed) return;
      await page.locator('[data-role=target]:focus').waitFor();
      await page.keyboard.press('Enter');
    });
  }
  if (!(await isOver(page))) await move(page, () => press(page, 'End turn'));
}

async function openTable(page) {
  await page.getByRole('radio', { name: 'Another player' }).check();
  await press(page, 'Open a table');
  await region(page, 'Waiting for an opponent').waitFor();
}

async function useSeed(page, seed) {
  await page.getByText('Practise with your own dice').click();
  await page.getByLabel('Seed').fill(seed);
}

test('a hero builds a deck, and plays it against the bot to the end', async () => {
  const page = await site.enter('Ada', 'cards/decks');
  await page.getByLabel("Hero's name").fill('Rada');
  await press(page, 'Create hero');
  const add = (name) => page.getByRole('button', { name: `Add ${name}` });
  for (let copy = 0; copy < 3; copy++) await add('Barn Cat').click();
  expect(await add('Barn Cat').isDisabled()).toBe(true);
  expect(await button(page, 'Save deck').isDisabled()).toBe(true);
  await page.getByRole('img', { name: 'Mana curve: 3 cards at 1' }).waitFor();
  await page.getByLabel('Start from').selectOption('wildfire');
  await page.getByLabel("Deck's name").fill('Embers');
  await expectSoundScreen(page, 'cards-decks');
  await press(page, 'Save deck');
  await expectText(page.getByRole('status'), 'Embers is ready');

  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await page.getByLabel('Your deck').selectOption('Embers (Rada)');
  await press(page, 'Deal the cards');
  await page.locator('.board').waitFor();
  while (!(await isOver(page))) await playTurn(page);
  await expectText(region(page, 'Result'), /(Rada|Bot) wins/);
  await expectSoundScreen(page, 'cards-end');
  await press(page, 'Български');
  await expectText(narration(page), /[а-я]{4}/);
});

test('two browsers meet in the lobby and play to the end, with no reload', async () => {
  const host = await site.enter('Bo', 'cards');
  const guest = await site.enter('Cy', 'cards');
  await openTable(host);
  await expectSoundScreen(host, 'cards-waiting');
  await button(guest, 'Join Bo').waitFor();
  await expectSoundScreen(guest, 'cards-lobby');
  await press(guest, 'Join Bo');
  const pages = [host, guest];
  await Promise.all(pages.map((page) => page.locator('.board').waitFor()));

  const watcher = await site.enter('Di', host.url());
  await expectText(watcher.locator('.midline'), 'is thinking');
  expect(await handOf(watcher)).toEqual([]);
  await watcher.close();

  if (await button(guest, 'End turn').isVisible()) pages.reverse();
  for (; !(await isOver(host)); pages.reverse()) {
    const [acting, waiting] = pages;
    expect(await usable(waiting).count()).toBe(0);
    await playTurn(acting);
    await untilVersion(waiting, await versionOf(acting));
  }
  await expectText(region(guest, 'Result'), await region(host, 'Result').innerText());
});

test('at one screen, a curtain hides each hand until its player lifts it', async () => {
  const page = await site.enter('Eve', 'cards');
  await page.getByRole('radio', { name: 'Hot seat' }).check();
  await useSeed(page, 'curtain');
  await press(page, 'Deal the cards');
  await region(page, 'Pass the screen').waitFor();
  await expectSoundScreen(page, 'cards-curtain');

  for (const dealt of [4, 5]) {
    await region(page, 'Pass the screen').waitFor();
    expect(await page.locator('.card, [data-event]').count()).toBe(0);
    await press(page, 'Show my hand');
    await expect.poll(() => handOf(page)).toHaveLength(dealt);
    const draws = await narration(page).locator('[data-event=card-drawn]').allInnerTexts();
    const named = draws.flatMap((line) => /draws ([A-Z].*)\./.exec(line)?.[1] ?? []);
    expect(named).toEqual(await handOf(page));
    await playTurn(page);
  }

  await press(page, 'Show my hand');
  await press(page, 'Concede');
  await press(page, 'Really concede?');
  await expectText(region(page, 'Result'), 'Eve (2) wins by concession');
});

test('a chosen creature lights up its legal targets, and Escape puts it back', async () => {
  const page = await site.enter('Ada', 'cards');
  await page.getByLabel('Your deck').selectOption('deep-winter');
  await page.getByLabel('Their deck').selectOption('old-mountain');
  await useSeed(page, 'ash');
  await press(page, 'Deal the cards');
  await page.locator('.board').waitFor();
  for (let turn = 0; turn < 5; turn++) await playTurn(page);
  await page.locator('.rank [data-role=usable]').first().click();
  const enemies = page.getByRole('group', { name: "Bot's creatures" }).getByRole('button');
  await expect.poll(() => targets(page).count()).toBe((await enemies.count()) + 1);
  await expectSoundScreen(page, 'cards-board');
  await page.keyboard.press('Escape');
  await expect.poll(() => targets(page).count()).toBe(0);
});

test('a link seats a newcomer, and the waiting player claims a timeout', async () => {
  const host = await site.enter('Gil', 'cards');
  const { cards } = await site.clientOf(host);
  const setup = { deck: 'wildfire', opponent: { kind: 'player' }, turnSeconds: 1 };
  await goTo(host, `cards/matches/${(await cards.start({ body: { setup } })).id}`);
  await region(host, 'Waiting for an opponent').waitFor();

  const guest = await site.visit(host.url());
  await expectText(guest.locator('h1'), 'A match awaits you');
  await signUp(guest, 'Hal');
  await button(guest, 'Take the seat').waitFor();
  await expectSoundScreen(guest, 'cards-invitation');
  await press(guest, 'Take the seat');
  await guest.locator('.board').waitFor();
  const isGuestToAct = await button(guest, 'End turn').isVisible();
  const [idle, waiting] = isGuestToAct ? [guest, host] : [host, guest];
  await expectText(waiting.getByRole('timer'), 'Time is up');
  await press(waiting, 'Claim the win');
  await expectText(region(idle, 'Result'), `${isGuestToAct ? 'Gil' : 'Hal'} wins on time`);
});

test("a rival's move and the clock reach the page over its socket, with no request", async () => {
  const host = await site.enter('Jo', 'cards');
  const guest = await site.enter('Kit', 'cards');
  const [ours, theirs] = await Promise.all(
    [host, guest].map(async (page) => (await site.clientOf(page)).cards),
  );
  const entry = { deck: 'wildfire' };
  const { id } = await ours.start({ body: { entry, turnSeconds: 2 } });
  const reads = [];
  host.on(
    'requestfinished',
    (request) => request.url().includes(`/matches/${id}?`) && reads.push(request),
  );
  await goTo(host, `cards/matches/${id}`);
  // The second is made when the socket opens.
  await expect.poll(() => reads.length).toBe(2);
  await theirs.join({ id, body: { entry } });
  await host.locator('.board').waitFor();
  await expectText(region(host, 'Result'), 'wins on time');
  expect(reads).toHaveLength(2);
});

test('a withdrawn table leaves the lobby', async () => {
  const page = await site.enter('Ivy', 'cards');
  await openTable(page);
  await press(page, 'Withdraw');
  await expectText(region(page, 'Result'), 'Withdrawn');
  await goTo(page, 'cards');
  await expectText(region(page, 'Lobby'), 'Nobody is waiting');
});
