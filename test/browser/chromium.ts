import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

export function launchChromium() {
  const { CHROMIUM, PATH = '' } = process.env;
  const candidates = CHROMIUM
    ? [CHROMIUM]
    : PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const executablePath = candidates.find((path) => existsSync(path));
  if (!executablePath) {
    const where = CHROMIUM ? `at ${CHROMIUM}` : 'on PATH';
    throw new Error(
      `The browser tests found no Chromium ${where}. Install it, or set CHROMIUM to its path.`,
    );
  }
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
