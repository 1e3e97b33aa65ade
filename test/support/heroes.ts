import { makeDocumentClient } from '../../functions/platform/dynamodb-client.ts';
import { keyOf } from '../../functions/platform/keys.ts';
import { pack, unpack } from '../../functions/platform/packing.ts';
import { Table } from '../../functions/platform/table.ts';
import { put } from '../../functions/platform/writes.ts';
import { clientFor, DEFAULT_TABLE } from '../../harness/connect.ts';

export const makeHero = async (player, classId) =>
  (await player.create('/autobattler/heroes', { name: classId, class: classId })).id;

/** Attacks a hero until it has no gold. An attacker that could lose would take thousands of fights. */
export async function drainHero({ directUrl, table: name = DEFAULT_TABLE }, player, victim) {
  const hero = await makeHero(player, 'warrior');
  const client = clientFor(directUrl);
  const table = new Table(makeDocumentClient(client), name);
  const item = await table.get(keyOf('autobattler-hero', hero));
  const value = unpack(item.data);
  const stats = { ...value.stats, strength: 1000, endurance: 1000 };
  await table.write(put({ ...item, data: pack({ ...value, stats }) }));
  client.destroy();
  while ((await player.read(`/autobattler/heroes/${victim}`)).gold > 0) {
    await player.create('/autobattler/matches', { setup: { hero, opponent: victim } });
  }
}
