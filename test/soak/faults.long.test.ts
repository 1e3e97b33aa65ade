import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../harness/server.ts';
import { startWatchedDatabase } from '../support/servers.ts';
import { FAULT_MOVES as MOVES } from '../support/size.ts';
import { isOfServerStart } from './faulty-database.ts';
import { playUnderFaults } from './scenario.ts';

test('the faults spare every call of a server that starts, which would otherwise fail now and then', async () => {
  const database = await startWatchedDatabase();
  onTestFinished(() => database.close());
  const restart = async () =>
    (await startServer({ games: ['duel', 'autobattler'], dynamodb: database.proxy.url })).close();
  await restart();
  const calls = await database.proxy.record(restart);
  expect(calls.length).toBeGreaterThan(0);
  expect(calls.filter((call) => !isOfServerStart(call))).toEqual([]);
});

test(
  `under every fault at once, ${MOVES} moves are neither lost nor applied twice, and coins, banks and releases hold`,
  { timeout: 1_800_000 },
  async () => {
    expect((await playUnderFaults({ moves: MOVES })).moves).toBeGreaterThanOrEqual(MOVES);
  },
);
