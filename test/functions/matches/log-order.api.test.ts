// Where the moves of a version stand among its events.
import { expect, test } from 'vitest';
import * as z from 'zod';
import { defineGame } from '../../../core/index.ts';
import { pathOf, play } from '../../support/play.ts';
import { expectVerifiedReplay, signUpMany } from '../../support/seating.ts';
import { useServer } from '../../support/servers.ts';

/** A move is heard by all and then echoed, and seat 0 alone is whispered to. Seat 1 moves unseen. */
const echoes = defineGame({
  name: 'echoes',
  seats: 3,
  schemas: { move: z.int() },
  start: () => ({ state: 0, events: [{ type: 'began' }] }),
  toAct: (count) => [count % 3],
  apply: (count, seat) => ({
    state: count + 1,
    events: [
      { type: 'whispered', seat, visibleTo: [0] },
      { type: 'heard', seat },
    ],
  }),
  show: (event) => (event.type === 'heard' ? [event, { ...event, type: 'echoed' }] : [event]),
  showMove: (move, mover) => (mover === 1 ? null : move),
  view: () => null,
  outcome: (count) => (count < 6 ? null : { reason: 'done', winner: null }),
  bot: () => 0,
});

const server = useServer({ games: [echoes] });

const orderFor = async (reader, match) =>
  (await reader.readAll(`${pathOf(match)}/log`)).map(({ moves }) =>
    moves.map(({ seat, eventsBefore }) => `${seat} after ${eventsBefore}`),
  );

test('each move counts the events before it that its reader is shown, and no others', async () => {
  const [ada, stranger] = await signUpMany(server, 2);
  const match = await ada.create('/echoes/matches', { bots: 2, move: 1 });
  expect(await orderFor(ada, match)).toEqual([['0 after 1', '2 after 7']]);
  expect(await orderFor(stranger, match)).toEqual([['0 after 1', '2 after 5']]);

  await play(ada, match, 1);
  expect((await orderFor(ada, match))[1]).toEqual(['0 after 0', '1 after 3', '2 after 6']);
  expect((await orderFor(stranger, match))[1]).toEqual(['0 after 0', '2 after 4']);
  const replay = await expectVerifiedReplay(echoes, ada, match);
  expect(replay.items[1].moves).toEqual([1, 0, 0].map((move, seat) => ({ seat, move })));
});
