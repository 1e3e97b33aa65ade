import { expect, onTestFinished, test } from 'vitest';
import { NO_SERVICES } from '../../functions/platform/runtime.ts';
import { Table } from '../../functions/platform/table.ts';
import { put, remove } from '../../functions/platform/writes.ts';
import { allowingOnly, servicesFor } from '../../harness/declared-access.ts';
import { startGateway } from '../../harness/gateway/gateway.ts';
import { loadRoute } from '../../harness/local-functions.ts';
import { openStorage } from '../../harness/storage.ts';
import { projectOf } from '../../infra/project/project.ts';
import { GAMES, plansOf } from '../support/games.ts';

async function open() {
  const storage = await openStorage({});
  onTestFinished(() => storage.close());
  return storage;
}

test('a handler whose action does not declare its write fails, as it would on AWS', async () => {
  const lines = [];
  const host = { storage: await open(), services: NO_SERVICES, project: projectOf(['duel']) };
  const plan = plansOf([GAMES.duel]).find(({ action }) => action.name === 'players.sign-up');
  const signUpWith = async (table) => {
    const options = { ...host, onLog: (line) => lines.push(line) };
    const routes = [await loadRoute(options, { ...plan, table })];
    const gateway = await startGateway({ port: 0, routes });
    onTestFinished(() => gateway.close());
    const request = { method: 'POST', body: '{"name": "Ada"}' };
    return (await fetch(`${gateway.url}/v1/players`, request)).status;
  };
  expect([await signUpWith(plan.action.table), await signUpWith(['GetItem'])]).toEqual([201, 500]);
  expect(lines.at(-1)).toContain('may not perform PutItem');
});

test('a transaction needs the operation of each of its items, and stores nothing without', async () => {
  const { client, tableName } = await open();
  const table = new Table(allowingOnly(client, ['GetItem', 'PutItem']), tableName);
  const [kept, other] = ['kept', 'other'].map((pk) => ({ pk, sk: '-' }));
  await expect(table.write(put(kept), remove(other))).rejects.toThrow('perform DeleteItem');
  expect(await table.get(kept)).toBeUndefined();
  await table.write(put(kept), put(other));
  expect(await table.get(kept)).toMatchObject(kept);
});

test('a function reaches only the sockets and queues of its plan', async () => {
  const reached = async () => 'reached';
  const services = {
    sockets: { post: reached },
    queues: { send: reached },
    schedules: { sendAt: reached },
  };
  const reach = async (name) => {
    const plan = plansOf([GAMES.cards, GAMES.duel]).find((other) => other.name === name);
    const { sockets, queues, schedules } = servicesFor(plan, services);
    const calls = [
      sockets.post(),
      queues.send('game-cards'),
      queues.send('game-duel'),
      schedules.sendAt(),
    ];
    return (await Promise.allSettled(calls)).map(({ status }) => status === 'fulfilled');
  };
  expect(await reach('cards.move')).toEqual([true, true, false, false]);
  expect(await reach('duel.move')).toEqual([true, false, false, false]);
  expect(await reach('duel.get-match')).toEqual([false, false, false, false]);
});
