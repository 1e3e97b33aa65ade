import { expect, test } from 'vitest';
import * as z from 'zod';
import { action } from '../../../core/index.ts';
import { pageOf } from '../../../core/kit.ts';
import { playMetagame } from '../../../core/testing/index.ts';
import { bazaarWith } from '../../support/bazaar.ts';

const sent = (reply, value) =>
  playMetagame(bazaarWith({ actions: { show: action('GET /it', { reply }, () => value) } }))
    .addPlayer('Ada')
    .show();

const a = z.object({ a: z.int() });
const b = z.object({ b: z.int() });
const full = { a: 1, b: 2, secret: 3 };

test.each([
  ['an object', a, full, { a: 1 }],
  ['a loose object', a.loose(), full, full],
  ['a page', pageOf(a), { items: [full], next: null }, { items: [{ a: 1 }], next: null }],
  ['a union', z.union([a, a.extend(b.shape)]), { a: 1, b: 2 }, { a: 1, b: 2 }],
  ['a default', z.object({ c: z.int().default(4) }), full, { c: 4 }],
])('a reply has what its schema declares: %s', async (_name, schema, value, expected) => {
  expect(await sent(schema, value)).toEqual(expected);
});

test.each([
  ['[0].a', z.array(a), [{}]],
  ['secret', a.extend(b.shape).strict(), full],
])('a reply that does not fit is a failure, whose cause names %s', async (why, schema, value) => {
  await expect(sent(schema, value)).rejects.toMatchObject({
    message: expect.stringContaining('`show` gave what does not fit its `reply`'),
    cause: { message: expect.stringContaining(why) },
  });
});
