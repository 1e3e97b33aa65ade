// An author changes a game while its page is open, as under `turnkeep serve --watch`.
import { expect, test } from 'vitest';
import * as z from 'zod';
import nim from '../../examples/starter/games/nim.ts';
import { serveProject } from '../../harness/server.ts';
import { projectOf } from '../../infra/project/project.ts';
import { useSite } from './site.ts';

const site = useSite({}, 'chromium', () => serveProject(projectOf([nim]), {}));

test("a game's schemas are read again when the window gets the focus", async () => {
  const page = await site.enter('Ada', 'nim');
  const stones = page.getByLabel('Stones');
  await stones.fill('13');

  const setup = z.strictObject({ stones: z.int().min(1).default(40) });
  await site.server().reload(projectOf([{ ...nim, schemas: { ...nim.schemas, setup } }]));
  expect(await stones.inputValue()).toBe('13');
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect.poll(() => stones.inputValue()).toBe('40');
});
