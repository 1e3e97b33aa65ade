// A user's copy of a built-in game takes over the records that a release stored for that game.
import { expect, onTestFinished, test, vi } from 'vitest';
import autobattler from '../../games/autobattler/metagame.ts';
import { heroes } from '../../games/autobattler/records.ts';
import dungeon from '../../games/dungeon/metagame.ts';
import { bestRuns } from '../../games/dungeon/records.ts';
import { startServer } from '../../harness/server.ts';
import { httpAs } from '../support/http.ts';
import { finishReranking } from '../support/rankings.ts';
import { dumpTable } from '../support/table-dump.ts';
import { RELEASES } from './releases.ts';
import { reopen } from './reopen.ts';

test.for(RELEASES)('the rankings of %s follow a copy, and lose nothing', async (release) => {
  const { server, storage, stored } = await reopen(release, 'table');
  const records = async () =>
    (await dumpTable(storage.dynamodb)).filter(({ pk }) => /^(autobattler|dungeon)-/.test(pk.S));
  const before = await records();
  const [, map] = before.find(({ pk }) => pk.S.startsWith('dungeon-best#')).pk.S.split('#');
  const rankingsAt = (served) =>
    Promise.all(
      ['/autobattler/ladder', `/dungeon/maps/${map}/leaderboard`].map((path) =>
        httpAs(served, stored.players[0].token).readAll(path),
      ),
    );
  async function serveCopies() {
    const copy = await startServer({ ...storage, games: [{ ...autobattler }, { ...dungeon }] });
    onTestFinished(() => copy.close());
    await finishReranking(storage.dynamodb, ['autobattler', 'dungeon']);
    return copy;
  }
  const first = await rankingsAt(server);

  await serveCopies();
  expect(await records()).toEqual(before);

  const spies = [
    vi.spyOn(heroes.options, 'rankBy').mockImplementation(({ exp }) => -exp),
    vi.spyOn(bestRuns.options, 'rankBy').mockImplementation(({ score }) => -score - 1),
  ];
  const restore = () => spies.forEach((spy) => spy.mockRestore());
  onTestFinished(restore);
  const [ladder] = await rankingsAt(await serveCopies());
  const expsIn = (rows) => rows.map(({ exp }) => exp);
  expect(expsIn(ladder)).toEqual(expsIn(first[0]).reverse());
  expect(expsIn(ladder)).not.toEqual(expsIn(first[0]));

  restore();
  expect(await rankingsAt(await serveCopies())).toEqual(first);
});
