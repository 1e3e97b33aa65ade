import { expect, test } from 'vitest';
import { expectSoundScreen } from './screens.ts';
import { expectText, move, narration, press, region, useSite } from './site.ts';

const site = useSite();

async function walk(page, rooms) {
  for (const room of rooms.split(' ')) {
    const door = page.getByRole('button', { name: new RegExp(`^(Enter|Return to) ${room}$`) });
    await move(page, () => door.click());
  }
}

function upload(page, map) {
  const file = { name: 'den.json', mimeType: 'application/json', buffer: Buffer.from(map) };
  return page.getByLabel('Choose a map file').setInputFiles(file);
}

const drawnRooms = (page) =>
  page
    .locator('.room')
    .evaluateAll((rooms) => rooms.map((room) => `${room.textContent} ${room.style.transform}`));

test('the crypt unfolds, survives a reload, and ends on the leaderboard', async () => {
  const page = await site.enter('Ada', 'dungeon');
  await expectSoundScreen(page, 'dungeon-maps');
  await press(page, 'Enter the dungeon');
  await expect.poll(() => drawnRooms(page)).toHaveLength(2);
  await walk(page, 'porch lodge porch nave vestry library chapel crossing');
  await expectText(region(page, 'In this room'), 'Skeleton');
  await expectSoundScreen(page, 'dungeon-run');

  const drawn = await drawnRooms(page);
  await page.reload();
  await expect.poll(() => drawnRooms(page)).toEqual(drawn);

  await walk(page, 'undercroft great-stair daylight');
  await expectText(region(page, 'Result'), /Ada escapes with [\d,]+ point/);
  await expectText(region(page, 'Leaderboard'), 'Ada');
  await expectText(region(page, 'The shortest way out'), "6 moves, to this run's 11");
  await expectSoundScreen(page, 'dungeon-end');
  await press(page, 'Русский');
  await expectText(narration(page), /[а-я]{4}/);
});

test('an example is walked by keys and by its map, with fights told round by round', async () => {
  const page = await site.enter('Bo', 'dungeon', { motion: 'no-preference' });
  await page.getByRole('radio', { name: 'Cellar' }).check();
  await press(page, 'Enter the dungeon');
  await page.locator('.room.here').waitFor();
  await move(page, () => page.keyboard.press('ArrowRight'));
  await expectText(narration(page), /Round 1: Bo rolls[^]*defeats the goblin/);
  await move(page, () => page.locator('.room', { hasText: 'vault' }).click());
  await expectText(region(page, 'In this room'), 'A rare chest');
  await move(page, () => page.keyboard.press('1'));
  await walk(page, 'stairs');
  await expectText(region(page, 'Result'), 'Bo escapes');
  await expectText(region(page, 'The shortest way out'), '2 moves');
});

test("a bad map's faults are shown by room, and the mended file plays", async () => {
  const page = await site.enter('Cy', 'dungeon', { refusals: [400, 422] });
  const map = (...rooms) => JSON.stringify({ name: 'Den', start: 'gate', exit: 'out', rooms });
  await upload(page, '{"rooms": [');
  await expectText(page.getByRole('alert'), /line 1/i);

  await upload(
    page,
    map(
      { id: 'gate', doors: ['out', 'nowhere'] },
      { id: 'out', monster: 'unicorn' },
      { id: 'island' },
    ),
  );
  await expectText(page.getByRole('group', { name: 'Room gate' }), 'nowhere');
  await expectText(page.getByRole('group', { name: 'Room out' }), 'unicorn');
  await expectText(page.getByRole('group', { name: 'Room island' }), 'cannot be reached');
  await expectSoundScreen(page, 'dungeon-faults');

  await upload(page, map({ id: 'gate', doors: ['out'] }, { id: 'out' }));
  await page.getByRole('radio', { name: 'Den', checked: true }).waitFor();
  await press(page, 'Enter the dungeon');
  await walk(page, 'out');
  await expectText(region(page, 'Result'), 'Cy escapes with 0 points');
});
