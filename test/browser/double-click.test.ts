import { expect, test } from 'vitest';
import { holdEventTime } from './event-time.ts';
import { button, useSite } from './site.ts';

const site = useSite();

// The theme's button stays where it is, and a second press undoes the first.
test.each([
  { kind: 'a double click', clickCount: 2, gapMs: 599, presses: 1 },
  { kind: 'a double click', clickCount: 2, gapMs: 600, presses: 2 },
  { kind: 'two single clicks', clickCount: 1, gapMs: 299, presses: 1 },
  { kind: 'two single clicks', clickCount: 1, gapMs: 300, presses: 2 },
])('$kind with a gap of $gapMs ms: $presses of 2 count', async ({ clickCount, gapMs, presses }) => {
  const page = await site.visit();
  const { x, y } = await button(page, 'Use the dark theme').boundingBox();
  const theme = () => page.locator('html').getAttribute('data-theme');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  // Under this clock an event takes its time when that is first read.
  await page.evaluate(() => addEventListener('click', (event) => event.timeStamp, true));

  await page.mouse.click(x + 10, y + 10);
  await expect.poll(theme).toBe('dark');
  await page.clock.runFor(gapMs);
  await page.mouse.down({ clickCount });
  await page.mouse.up({ clickCount });
  expect(await theme()).toBe(presses === 1 ? 'dark' : 'light');
});

test('a second press of a key within 300 ms is dropped, unless another key came between', async () => {
  const page = await site.visit();
  await button(page, 'Use the dark theme').focus();
  const pass = await holdEventTime(page);
  for (const [gapMs, keys, theme] of [
    [0, ['Enter'], 'dark'],
    [0, ['Space'], 'dark'],
    [299, ['Enter'], 'dark'],
    [1, ['Enter'], 'light'],
    [0, ['Tab', 'Shift+Tab', 'Enter'], 'dark'],
  ]) {
    await pass(gapMs);
    for (const key of keys) await page.keyboard.press(key);
    expect(await page.locator('html').getAttribute('data-theme')).toBe(theme);
  }
});
