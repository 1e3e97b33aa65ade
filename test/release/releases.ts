import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** What users stored with any of these must open. */
export const RELEASES = readdirSync('test/fixtures').filter((name) => name.startsWith('release-'));

/** Programs and projects that were written for these must keep working too. */
export const PROMISED_RELEASES = RELEASES.filter((release) => release !== 'release-0.1.0');

export const LATEST = { name: 'release-0.2.0', commit: '1163a9aa5b19584753b5e72279a2dd3ace9bb847' };

export const fileOf = (release, name) => resolve('test/fixtures', release, name);

export const recordOf = (release, name) =>
  JSON.parse(readFileSync(fileOf(release, `${name}.json`), 'utf8'));

/** The users' games that the release served beside the built-in ones. */
export async function ownGamesOf(release) {
  const file = fileOf(release, 'games/index.ts');
  return existsSync(file) ? (await import(file)).default : [];
}
