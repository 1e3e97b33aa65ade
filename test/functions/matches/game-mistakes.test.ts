// A mistake in a user's rules is a 500 that says what it is, and the match is as it was.
import { randomBytes } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import * as z from 'zod';
import { defineGame, illegalMove } from '../../../core/index.ts';
import { signUp } from '../../support/http.ts';
import { pathOf, play, sendMove } from '../../support/play.ts';
import { useServer } from '../../support/servers.ts';

function circular() {
  const value = {};
  return Object.assign(value, { self: value });
}

const STATES = {
  map: () => ({ hands: [new Map()] }),
  nan: () => ({ ratio: Number.NaN }),
  hole: () => ({ list: [undefined] }),
  circular,
  noise: () => ({ noise: randomBytes(400_000).toString('base64') }),
  repetition: () => ({ text: 'x'.repeat(5_000_000) }),
};
const TO_BOT = ['endless', 'looping', 'cheating', 'mumbling'];

const faulty = defineGame({
  name: 'faulty',
  seats: 2,
  schemas: { move: z.string() },
  start: () => ({ state: { last: 'fine' } }),
  toAct: ({ last }) => ({ seatless: 0, overshot: [2] })[last] ?? [Number(TO_BOT.includes(last))],
  apply(state, _seat, last) {
    if (last === 'throwing') throw new TypeError('Oops.');
    if (last === 'cheat') throw illegalMove('cheat', 'The secret plan was to cheat.');
    if (last === 'stateless') return state;
    if (last === 'singular') return { state, event: [{ type: 'lost' }] };
    if (last === 'async') return Promise.resolve({ state });
    return { state: { last, ...STATES[last]?.() }, events: [{ type: last }] };
  },
  view: ({ last }) =>
    last === 'unviewable' ? last.no.view : { last, big: last === 'bigint' ? 1n : 1 },
  outcome: ({ last }) => (last === 'unranked' ? { reason: 'over', ranks: [1] } : null),
  narrators: { en: ({ type }) => (type === 'untold' ? type.no.text : null) },
  bot({ last }) {
    while (last === 'looping');
    return { endless: 'endless', cheating: 'cheat', mumbling: 5 }[last];
  },
});

const server = useServer({ games: [faulty] });
let ada;
beforeAll(async () => {
  ada = await signUp(server);
});

test.each([
  [
    'throwing',
    /`apply` threw an error\. The operator/,
    /\nTypeError: Oops\.\n.*game-mistakes\.test\.ts:\d+/,
  ],
  ['unviewable', /`view` threw/, /TypeError.*'view'/],
  ['untold', /`narrators.en` threw/, /TypeError.*'text'/],
  ['bigint', /`view` gave a bigint/, /view\.big is a bigint/],
  [
    'map',
    /state must be plain JSON, but an instance of Map/,
    /state\.hands\[0\] is an instance of Map/,
  ],
  ['nan', /plain JSON/, /state\.ratio is NaN/],
  ['hole', /plain JSON/, /state\.list\[0\] is undefined/],
  ['circular', /contains itself/, /state\.self\.self/],
  ['noise', /too large; a version holds 390 KB/, /too large/],
  ['repetition', /too large; a version holds 4 MB/, /too large/],
  ['stateless', /`apply` must give \{state\}/, /`apply`/],
  ['async', /cannot be async/, /`apply`/],
  ['seatless', /`toAct` must give a list/, /`toAct`/],
  ['overshot', /seats from 0 to 1/, /`toAct`/],
  ['singular', /`apply` must give \{state\}/, /`apply`/],
  ['unranked', /for each of the 2 seats/, /`outcome`/],
  ['endless', /`bot` never stops, and is still to act/, /`bot`/],
  ['looping', /`bot` never stops, and was ended/, /`bot`/],
  ['cheating', /`bot` chose a move that the rules refuse\. The operator/, /secret plan/],
  ['mumbling', /`bot` chose a move/, /Must be a string/],
])('%s rules', async (move, detail, logged) => {
  const match = await ada.create('/faulty/matches', { bots: 1 });
  const { status, body } = await sendMove(ada, match, move);
  expect([status, body.detail]).toEqual([500, expect.stringMatching(detail)]);
  expect(server.lines().at(-1)).toMatchObject({
    type: 'failure',
    requestId: body.requestId,
    error: expect.stringMatching(logged),
  });
  expect(await ada.read(pathOf(match))).toEqual(match);
  expect((await play(ada, match, 'fine')).version).toBe(1);
});
