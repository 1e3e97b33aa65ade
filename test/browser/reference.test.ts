import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { signUp } from '../support/http.ts';
import { orchard } from '../support/orchard.ts';
import { expectSoundScreen } from './screens.ts';
import { expectText, useSite } from './site.ts';

const site = useSite({ games: ['dungeon', 'duel', orchard] });

/** Opens the first closed part with this label, and gives it. */
async function open(scope, label) {
  const summary = scope.locator('summary', { hasText: label }).first();
  await summary.click();
  const details = summary.locator('..');
  await details.locator('> div').waitFor();
  return details;
}

const field = (scope, name) =>
  scope.locator(`li:has(> .signature > .name:text-is("${name}"))`).first();

test('a visitor without a name is shown the base URL, and a request that works as it is', async () => {
  const page = await site.visit('api/duel');
  await expectText(page.locator('main'), `Base URL: ${site.server().url}\n`);
  const start = await open(page, 'Start a match');
  const { token } = await signUp(site.server());
  const { stdout } = await promisify(execFile)(
    'sh',
    ['-c', await start.locator('pre').innerText()],
    {
      env: { PATH: process.env.PATH, TOKEN: token },
    },
  );
  expect(JSON.parse(stdout)).toMatchObject({ game: 'duel', status: 'active' });
  await open(start, 'Fields of DuelSetup');
  await open(start, 'Fields of DuelFighterSetup');
  await expectText(field(start, 'fighters'), 'required · exactly 2 items');
  await expectText(field(start, 'life'), /integer\s+required · 1 to 1,000,000\s+Its life\./);
  await expectText(field(start, 'distance'), 'optional · 1 to 10 · default 1');
  await expectSoundScreen(page, 'reference');
});

test("a route shows its reply's headers and events, its errors and their body", async () => {
  const page = await site.visit('api/dungeon');
  const move = await open(page, 'Play a move');
  await expectText(field(move, 'Current-Version'), 'repeated command');
  await expectText(field(move, 'createdAt'), 'date-time');
  await expectText(await open(move, 'Kinds of DungeonEvent'), 'New types may come');
  await expectText(await open(move, 'DungeonChestOpenedEvent'), "The chest's rarity.");
  await expectText(
    move.getByRole('row', { name: /^409/ }),
    'stale-version: the match has moved on',
  );
  const error = await open(move, 'The body of an error');
  await expectText(field(error, 'code'), 'for a program to act on');
  await expectText(await open(error, 'Example error'), '"code": "invalid-input"');
  await expectSoundScreen(page, 'reference-move');
});

test("chests show the usual rarities by name, and the limits of a set's own", async () => {
  const page = await site.visit('api/dungeon');
  const chests = await open(await open(page, 'Store chests'), 'Fields of DungeonChests');
  await expectText(chests.locator('.name'), /^common\nrare\nlegendary\n‹own rarity›$/);
  await expectText(
    field(chests, '‹own rarity›'),
    /its name is 1 to 64 characters[^]*at most 1,000/,
  );
  await expectSoundScreen(page, 'reference-chests');
});

test("a user's game shows its own words, and a recursive schema as deep as it is opened", async () => {
  const page = await site.visit('api/orchard');
  await expectText(page.locator('main'), 'Pick the tree bare.');
  const view = await open(await open(page, 'A match as the caller'), 'Fields of OrchardView');
  await expectText(field(view, 'ripest'), 'The next to fall.');
  const tree = await open(view, 'Fields of OrchardBranch');
  const twig = await open(field(tree, 'twigs'), 'Fields of OrchardBranch');
  await expectText(field(twig, 'twigs'), 'What grows from it.');
});
