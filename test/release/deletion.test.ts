// Deleting a player reaches the replies that a release stored under keys of their own.
import { expect, test } from 'vitest';
import { unpack } from '../../functions/platform/packing.ts';
import { succeeded } from '../support/http.ts';
import { eventually } from '../support/live.ts';
import { dumpTable, restoreTable } from '../support/table-dump.ts';
import { RELEASES } from './releases.ts';
import { reopen } from './reopen.ts';
import { send } from './script.ts';

/** Enough for a scan to take several pages. */
const PADDING = Array.from({ length: 8 }, (_, index) => ({
  pk: { S: `padding#${index}` },
  sk: { S: '-' },
  format: { N: '2' },
  text: { S: 'x'.repeat(300_000) },
}));

async function repliesIn({ dynamodb }) {
  return (await dumpTable(dynamodb))
    .filter(({ pk, data }) => pk.S.startsWith('receipt') && data)
    .flatMap(({ data }) => unpack(Buffer.from(data.B, 'base64')) ?? []);
}

test.for(RELEASES)(
  "those of %s go with their player, and others' still answer a repeat",
  async (release) => {
    const { server, storage, stored, players } = await reopen(release, 'table');
    const [ada, bob] = players;
    await restoreTable(storage.dynamodb, PADDING);
    const expectGone = async (player, isTheirs) => {
      expect((await repliesIn(storage)).filter(isTheirs)).not.toEqual([]);
      succeeded(await player.send('DELETE', '/players/me'));
      await eventually(async () => expect((await repliesIn(storage)).filter(isTheirs)).toEqual([]));
    };
    const repeats = stored.repeats.filter(
      ({ request, body }) =>
        request.headers.authorization?.includes(ada.id) && (body.owner ?? body.hero),
    );
    const repeat = () =>
      Promise.all(repeats.map(async ({ request }) => (await send(server.url, request)).body));
    const first = await repeat();
    expect(first.length).toBeGreaterThan(2);

    await expectGone(bob, ({ owner }) => owner === bob.id);
    await eventually(async () => {
      const progress = (await dumpTable(storage.dynamodb)).find(
        ({ pk }) => pk.S === 'migration#replies',
      );
      expect(Object.keys(progress).sort()).toEqual(['format', 'pk', 'sk']);
    });
    expect(await repeat()).toEqual(first);

    const [hero] = await ada.readAll('/cards/heroes');
    for (const { id } of await ada.readAll(`/cards/heroes/${hero.id}/decks`)) {
      succeeded(await ada.send('DELETE', `/cards/decks/${id}`));
    }
    await expectGone(ada, (reply) => reply.owner === ada.id || reply.hero === hero.id);
  },
);
