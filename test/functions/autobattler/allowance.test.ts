import { expect, onTestFinished, test, vi } from 'vitest';
import { drainHero, makeHero } from '../../support/heroes.ts';
import { atOnce, signUp, withKey } from '../../support/http.ts';
import { useWatchedServer } from '../../support/servers.ts';

const HOUR_MS = 60 * 60 * 1000;
const server = useWatchedServer();

test("a penniless hero's owner gets 50 gold, once a day, and the books balance", async () => {
  const [ada, bob] = [await signUp(server), await signUp(server, 'Bob')];
  const id = await makeHero(ada, 'mage');
  const path = `/autobattler/heroes/${id}`;
  const claim = (player, key) => player.post(`${path}/allowance`, undefined, key && withKey(key));
  const ruleOf = async (reply) => (await reply).body.rule;
  expect(await ruleOf(claim(ada))).toBe('has-gold');

  await drainHero(server, bob, id);
  expect((await claim(bob)).status).toBe(403);
  const raced = await atOnce(6, (index) => claim(ada, `key ${index}`));
  const granted = raced.filter(({ status }) => status === 200);
  expect(granted).toMatchObject([{ body: { gold: 50 } }]);

  await drainHero(server, bob, id);
  expect((await claim(ada, `key ${raced.indexOf(granted[0])}`)).body).toEqual(granted[0].body);
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 23 * HOUR_MS });
  onTestFinished(() => vi.useRealTimers());
  expect(await ruleOf(claim(ada))).toBe('allowance-taken');
  vi.setSystemTime(Date.now() + HOUR_MS);
  expect((await claim(ada)).body.gold).toBe(50);

  const ledger = (await ada.readAll(`${path}/matches`)).reverse();
  let balance = 500;
  for (const line of ledger) expect(line.gold).toBe((balance += line.goldChange));
  expect(balance).toBe((await ada.read(path)).gold);
  expect(ledger.filter(({ kind }) => kind !== 'fight')).toMatchObject(
    Array(2).fill({ kind: 'allowance', goldChange: 50, expChange: 0, gold: 50 }),
  );
  const matches = ledger.flatMap(({ match }) => match ?? []);
  expect([matches.length, new Set(matches).size]).toEqual([ledger.length - 2, ledger.length - 2]);
  const heroes = await ada.readAll('/autobattler/ladder');
  expect(heroes.reduce((sum, { gold }) => sum + gold, 0)).toBe(heroes.length * 500 + 100);
});
