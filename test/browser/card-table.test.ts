import { expect, test } from 'vitest';
import { againstBot, onBothSeats } from '../support/play.ts';
import { handOf, playTurn, targets, usable } from './card-play.ts';
import { holdEventTime } from './event-time.ts';
import { expectSoundScreen, PHONE } from './screens.ts';
import {
  button,
  click,
  doubleClick,
  expectInWindow,
  expectText,
  goTo,
  isOver,
  loseReplies,
  move,
  narration,
  press,
  region,
  untilVersion,
  useSite,
  versionOf,
} from './site.ts';

const site = useSite();

async function useSeed(page, seed) {
  await page.getByText('Practise with your own dice').click();
  await page.getByLabel('Seed').fill(seed);
}

/** Opens a match of Wildfire against itself, once `turns` turns have been ended unplayed. */
async function deal(page, seed, { kind = 'bot', turns = 0 } = {}) {
  const { cards } = await site.clientOf(page);
  const seats = (kind === 'bot' ? againstBot : onBothSeats)('wildfire', 'wildfire');
  const { id } = await cards.start({ body: { ...seats, seed } });
  for (let version = 0; version < turns; version++) {
    await cards.move({ id, body: { move: { type: 'end-turn' }, version } });
  }
  await goTo(page, `cards/matches/${id}`);
  await untilVersion(page, turns);
  await page.locator('.board, .curtain').waitFor();
  return async () => (await cards.getMatch({ id })).version;
}

const inHand = (page, name) => page.locator('.hand').getByRole('button', { name }).first();
const add = (page, name) => page.getByRole('button', { name: `Add ${name}` });
const prompt = (page) => page.locator('.board').getByRole('status');
const namedDraws = async (page) =>
  (await narration(page).locator('[data-event=card-drawn]').allInnerTexts()).flatMap(
    (line) => /draws ([A-Z].*)\./.exec(line)?.[1] ?? [],
  );

/** The heroes and creatures, as a screen reader is told them. */
const piecesOf = (page) =>
  page
    .locator('.hero-plate button, .creatures button')
    .evaluateAll((pieces) =>
      pieces.map((piece) => piece.ariaLabel.replace(/, (ready|resting).*/, '')),
    );

test('a hero builds a deck, and plays it against the bot to the end', async () => {
  const page = await site.enter('Ada', 'cards/decks');
  await page.getByLabel("Hero's name").fill('Rada');
  await press(page, 'Create hero');
  for (let copy = 0; copy < 3; copy++) await add(page, 'Barn Cat').click();
  expect(await add(page, 'Barn Cat').isDisabled()).toBe(true);
  expect(await button(page, 'Save deck').isDisabled()).toBe(true);
  await page.getByRole('img', { name: 'Mana curve: 3 cards at 1' }).waitFor();
  await page.getByLabel('Start from').selectOption('wildfire');
  await page.getByLabel("Deck's name").fill('Embers');
  await expectSoundScreen(page, 'cards-decks');
  await press(page, 'Save deck');
  await expectText(page.getByRole('status'), 'Embers is ready');

  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await page.getByLabel('Your deck').selectOption('Embers (Rada)');
  await press(page, 'Begin the match');
  await page.locator('.board').waitFor();
  while (!(await isOver(page))) await playTurn(page);
  await expectText(region(page, 'Result'), /(Rada|Bot) wins/);
  await expectSoundScreen(page, 'cards-end');
  await press(page, 'Български');
  await expectText(narration(page), /[а-я]{4}/);
});

test('at one screen, a curtain hides each hand until its player lifts it', async () => {
  const page = await site.enter('Eve', 'cards');
  await page.getByRole('radio', { name: 'Hot seat' }).check();
  await useSeed(page, 'curtain');
  await press(page, 'Begin the match');
  await region(page, 'Pass the screen').waitFor();
  await expectSoundScreen(page, 'cards-curtain');

  for (const dealt of [4, 5]) {
    await region(page, 'Pass the screen').waitFor();
    expect(await page.locator('.card, [data-event]').count()).toBe(0);
    await press(page, 'Show my hand');
    await expect.poll(() => handOf(page)).toHaveLength(dealt);
    expect(await namedDraws(page)).toEqual(await handOf(page));
    await playTurn(page);
  }
});

test('a hot-seat game ends with every card face down, until the last mover asks for theirs', async () => {
  const page = await site.enter('Eve', 'cards');
  for (const [turns, winner] of [
    [0, 'Eve (2)'],
    [1, 'Eve'],
  ]) {
    await deal(page, 'd', { kind: 'hotseat', turns });
    await press(page, 'Show my hand');
    await page.locator('.hand').waitFor();
    const hand = await handOf(page);
    await press(page, 'Concede');
    await press(page, 'Really concede?');
    await expectText(region(page, 'Result'), `${winner} wins by concession`);
    expect([await handOf(page), await namedDraws(page)]).toEqual([[], []]);
    await press(page, 'Step back');
    await untilVersion(page, turns);
    expect([await handOf(page), await namedDraws(page)]).toEqual([[], []]);

    await page.reload();
    await page.locator('.board').waitFor();
    expect([await handOf(page), await namedDraws(page)]).toEqual([[], []]);
    await click(page.getByRole('button', { name: /^Show Eve.*'s hand$/ }));
    await expect.poll(() => handOf(page)).toEqual(hand);
    expect(await namedDraws(page)).toEqual(hand);
  }
});

test('a chosen creature lights up its legal targets, and Escape puts it back', async () => {
  const page = await site.enter('Ada', 'cards');
  await page.getByLabel('Your deck').selectOption('deep-winter');
  await page.getByLabel('Their deck').selectOption('old-mountain');
  await useSeed(page, 'ash');
  await press(page, 'Begin the match');
  await page.locator('.board').waitFor();
  for (let turn = 0; turn < 5; turn++) await playTurn(page);
  await page.locator('.creatures [data-role=usable]').first().click();
  const enemies = page.getByRole('group', { name: "Bot's creatures" }).getByRole('button');
  await expect.poll(() => targets(page).count()).toBe((await enemies.count()) + 1);
  await expectSoundScreen(page, 'cards-board');
  await page.keyboard.press('Escape');
  await expect.poll(() => targets(page).count()).toBe(0);
});

test("the bot's turn is played out in a phone's window, and can be skipped", async () => {
  const page = await site.enter('Ada', 'cards', { motion: 'no-preference' });
  await page.setViewportSize(PHONE);
  await page.clock.install();
  await deal(page, 'l');
  await page.clock.pauseAt(Date.now() + 60_000);
  await untilPrompt(page, 'Your turn');
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await move(page, () => button(page, 'End turn').evaluate((end) => end.click()));
  await expectInWindow(page.locator('.board'));

  const steps = [
    ['Bot begins turn 2', ['Bot, life 40', 'Fire Dancer', 'Ada, life 38']],
    ['Fire Dancer attacks Ada', ['Bot, life 40', 'Fire Dancer', 'Ada, life 33']],
    ['plays Hill Bandit', ['Bot, life 40', 'Fire Dancer', 'Hill Bandit', 'Ada, life 33']],
    ['casts Hot Coal at Ada', ['Bot, life 40', 'Fire Dancer', 'Hill Bandit', 'Ada, life 31']],
  ];
  for (const [caption, pieces] of steps) {
    await untilPrompt(page, caption);
    expect(await piecesOf(page)).toEqual(pieces);
    expect([await usable(page).count(), await button(page, 'End turn').isDisabled()]).toEqual([
      0,
      true,
    ]);
  }
  await untilPrompt(page, 'Your turn');

  await move(page, () => press(page, 'End turn'));
  await press(page, 'Skip');
  await expectText(prompt(page), 'Your turn');
  expect(await piecesOf(page)).toContain('Ada, life 15');

  await move(page, () => press(page, 'End turn'));
  await page.keyboard.press('Escape');
  await move(page, () => press(page, 'End turn'));
  await button(page, 'Skip').waitFor();
  expect(await isOver(page)).toBe(false);
  await press(page, 'Skip');
  await expectText(region(page, 'Result'), 'Bot wins');
});

/** Runs the page's paused clock on, in steps too short to pass over a caption. */
async function untilPrompt(page, text) {
  const readOn = async () => {
    await page.clock.runFor(300);
    return prompt(page).innerText();
  };
  await expect.poll(readOn, { interval: 10 }).toContain(text);
}

test("the table warns of a turn without a card, and with reduced motion tells the bot's at once", async () => {
  const page = await site.enter('Ada', 'cards');
  await page.setViewportSize(PHONE);
  await deal(page, 'd');
  await expectText(prompt(page), 'A turn without a card costs 2 life');
  await move(page, () => click(inHand(page, 'Ember Moth')));
  expect(await prompt(page).innerText()).not.toContain('costs');
  await press(page, 'Concede');
  await button(page, 'Really concede?').waitFor();

  await move(page, () => press(page, 'End turn'));
  expect(await button(page, 'Skip').count()).toBe(0);
  await expectText(region(page, "Bot's last turn"), 'Bot plays');
  await expectInWindow(region(page, "Bot's last turn"));
  await expectText(prompt(page), 'A turn without a card costs 2 life');
  expect(await page.getByRole('button', { name: /concede/i }).allInnerTexts()).toEqual(['Concede']);
});

test('neither a double click, nor Space after a click, nor Enter twice makes a second move', async () => {
  const page = await site.enter('Ada', 'cards');
  const storedVersion = await deal(page, 'd');
  const expectVersion = async (version) => {
    await untilVersion(page, version);
    await page.keyboard.press('Space');
    await page.waitForTimeout(300);
    expect([await versionOf(page), await storedVersion()]).toEqual([version, version]);
  };
  await click(inHand(page, 'Ember Moth'));
  await expectVersion(1);
  await doubleClick(button(page, 'End turn'), 250);
  await expectVersion(2);

  // A phone's hand has two rows. The first closes up, and brings a playable card under the pointer.
  await page.setViewportSize(PHONE);
  const storedLater = await deal(page, 's73', { turns: 1 });
  await doubleClick(page.locator('.hand button').nth(1), 250);
  await untilVersion(page, 2);
  await page.waitForTimeout(300);
  expect(await storedLater()).toBe(2);

  await holdEventTime(page);
  await move(page, () => button(page, 'End turn').press('Enter'));
  await button(page, 'End turn').press('Enter');
  expect(await page.locator('.match').getAttribute('data-busy')).toBe('false');
  expect(await storedLater()).toBe(3);
});

test("a spell at one's own creature asks first", async () => {
  const page = await site.enter('Ada', 'cards');
  const storedVersion = await deal(page, 'd');
  await move(page, () => click(inHand(page, 'Ember Moth')));
  const own = page.getByRole('group', { name: "Ada's creatures" }).getByRole('button');
  await click(inHand(page, 'Sling Shot'));
  await own.press('Enter');
  await expectText(prompt(page), 'Cast Sling Shot at your own Ember Moth?');
  await page.keyboard.press('Enter');
  await expectText(prompt(page), 'Your turn');
  expect(await storedVersion()).toBe(1);

  await click(inHand(page, 'Sling Shot'));
  await click(own);
  await move(page, () => press(page, 'Cast it'));
  expect(await own.count()).toBe(0);
});

test('on a phone, an unsaved deck is kept, and lost replies store nothing twice', async () => {
  const page = await site.enter('Ada', 'cards/decks', { refusals: ['ERR_CONNECTION_RESET'] });
  await page.setViewportSize(PHONE);
  const pressTwice = async (name, url) => {
    const mend = await loseReplies(page, 'POST', url);
    await press(page, name);
    await expectText(page.getByRole('alert'), 'does not answer');
    await expectInWindow(page.getByRole('alert'));
    await mend();
    await press(page, name);
  };
  await page.getByLabel("Hero's name").fill('Rada');
  await pressTwice('Create hero', '**/cards/heroes');

  const count = page.locator('.deck-bar strong');
  const startFrom = (template) => page.getByLabel('Start from').selectOption(template);
  await page.getByLabel("Deck's name").fill('Embers');
  await add(page, 'Barn Cat').click();
  await startFrom('wildfire');
  const size = Number.parseInt(await count.innerText());
  await add(page, 'Stone Giant').click();
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await page.getByRole('link', { name: 'Decks' }).click();
  await expectText(count, `${size + 1} cards`);
  await startFrom('');
  await expectText(count, /^1 card$/);
  await startFrom('wildfire');

  await add(page, 'Stone Giant').click();
  await expectInWindow(count);
  await expectInWindow(button(page, 'Save deck'));
  await pressTwice('Save deck', '**/decks');
  await expectText(page.getByRole('status'), 'Embers is ready');
  await expectInWindow(page.getByRole('status'));

  const { cards } = await site.clientOf(page);
  const { items: heroes } = await cards.listHeroes();
  expect(heroes).toHaveLength(1);
  const { items: decks } = await cards.listDecks({ id: heroes[0].id });
  expect(decks.map((deck) => [deck.name, deck.cards.length])).toEqual([['Embers', size + 2]]);
});
