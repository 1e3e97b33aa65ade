import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import * as z from 'zod';
import { chunked } from '../../../core/engine/lists.ts';
import { pages } from '../../../core/index.ts';
import { ascending } from '../../../functions/platform/keys.ts';
import { pack } from '../../../functions/platform/packing.ts';
import { bazaarWith, read, write } from '../../support/bazaar.ts';
import { succeeded } from '../../support/http.ts';
import { signUpMany } from '../../support/seating.ts';
import { useWatchedServer } from '../../support/servers.ts';
import { restoreTable } from '../../support/table-dump.ts';

const server = useWatchedServer({ games: [bazaarWith()] });
let ada;
let atlases;
beforeAll(async () => void ([ada] = await signUpMany(server, 1)));

function deploy(size) {
  atlases = pages('atlas', { towns: { schema: z.string(), size } });
  return server.redeploy([bazaarWith({ records: [atlases] })]);
}
const newTowns = () => Array.from({ length: 8 }, () => randomUUID());
const publish = async (towns) =>
  succeeded(await write(ada, ({ db }) => db.publish(atlases, { towns })));
const townAt = (id, index) => read(ada, ({ db }) => db.item(atlases, id, 'towns', index));

/** As earlier releases did, whose pages do not hold their size. */
async function publishWithoutSize(towns) {
  const id = randomUUID();
  const items = chunked(towns, 3).map((page, number) => ({
    pk: { S: `bazaar-atlas#${id}#towns` },
    sk: { S: ascending(number) },
    data: { B: Buffer.from(pack(page)).toString('base64') },
    format: { N: '2' },
  }));
  await restoreTable(server.directUrl, items);
  return id;
}

test.each([
  ['hold their size', publish],
  ['do not hold their size', publishWithoutSize],
])('pages that %s are read under any other', async (_name, store) => {
  await deploy(3);
  const lists = [];
  // Each list is read once, so that no cache helps.
  for (const size of [1, 2, 3, 5]) {
    for (const index of [0, 4, 7, 8, 99]) {
      const towns = newTowns();
      lists.push({ size, index, town: towns[index], id: await store(towns) });
    }
  }
  for (const [number, { size, index, town, id }] of lists.entries()) {
    if (size !== lists[number - 1]?.size) await deploy(size);
    expect(await townAt(id, index)).toMatchObject(town ? { body: town } : { status: 404 });
  }
});

test('publishing the same list under another size spoils neither', async () => {
  const towns = newTowns();
  const ids = [];
  for (const size of [2, 5]) ids.push(await deploy(size).then(() => publish(towns)));
  for (const id of ids) {
    expect((await read(ada, ({ db }) => db.items(atlases, id, 'towns'))).body).toEqual(towns);
    expect((await townAt(id, 6)).body).toBe(towns[6]);
  }
});

test('an item takes one read, and the first of a list without a size two', async () => {
  await deploy(3);
  const readsFor = async (id, index) =>
    (await server.proxy.record(() => townAt(id, index))).filter(({ input }) =>
      JSON.stringify(input).includes('bazaar-atlas'),
    ).length;
  expect(await readsFor(await publish(newTowns()), 7)).toBe(1);
  const older = await publishWithoutSize(newTowns());
  expect([await readsFor(older, 7), await readsFor(older, 4)]).toEqual([2, 1]);
});
