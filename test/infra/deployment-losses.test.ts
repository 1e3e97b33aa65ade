// test/emulator/continuity.test.ts shows that a deployment with any such loss is refused.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { lossesBetween } from '../../functions/service/deployment-losses.ts';
import { deployedGameOf } from '../../infra/deployment-check.ts';
import { releaseForSynthesis } from '../../infra/release.ts';
import { BUILT_IN_GAMES } from '../../infra/project/project.ts';
import { raceProject } from '../support/releases.ts';

const lostBetween = (before, after) => lossesBetween(before, after).map(({ what }) => what);
const gamesOf = ({ games }) => games.map(deployedGameOf);

function fromCi({ config }) {
  vi.stubEnv('CI', 'true');
  return gamesOf(releaseForSynthesis(config).project);
}
afterEach(() => void vi.unstubAllEnvs());

test('a game or a kind of record may be added, and not taken away', () => {
  const five = gamesOf({ games: BUILT_IN_GAMES });
  const others = five.filter(({ name }) => name !== 'cards');
  const cards = five.find(({ name }) => name === 'cards');
  const renamed = { ...cards, records: cards.records.map((name) => name.replace('deck', 'pile')) };
  expect(lostBetween(others, five)).toEqual([]);
  expect(lostBetween(five, others)).toEqual(['the game cards']);
  expect(lostBetween(five, [...others, renamed])).toEqual(['the records `deck` of cards']);
});

test('a release is not kept by other code of its number, or by its own code without releases', () => {
  const project = raceProject();
  const first = gamesOf(project.release());
  const dropReleases = () => rmSync(join(project.folder, 'releases'), { recursive: true });
  dropReleases();
  expect(lostBetween(first, fromCi(project))).toEqual(['release 1 of race']);
  project.setGoal(40);
  expect(lostBetween(first, gamesOf(project.release()))).toEqual(['release 1 of race']);
});

test('unreleased code is kept as it is, as a release, or in `earlierRules`', () => {
  const project = raceProject();
  const unreleased = fromCi(project);
  expect(lostBetween(unreleased, fromCi(project))).toEqual([]);

  const next = raceProject({ 'games/first.ts': project.read('games/race.ts') });
  next.edit("name: 'race',", "name: 'race', rulesVersion: 2,");
  expect(lostBetween(unreleased, fromCi(next))).toEqual(['the unreleased code of race']);
  next.edit('rulesVersion: 2,', 'rulesVersion: 2, earlierRules: [first],');
  next.edit('import * as z', "import first from './first.ts';\nimport * as z");
  expect(lostBetween(unreleased, fromCi(next))).toEqual([]);

  expect(lostBetween(unreleased, gamesOf(project.release()))).toEqual([]);
});
