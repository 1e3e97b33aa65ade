import { expect, test } from 'vitest';
import * as z from 'zod';
import { action } from '../../../core/index.ts';
import { documentedAs, pageOf } from '../../../core/kit.ts';
import { playMetagame } from '../../../core/testing/index.ts';
import { bazaarWith } from '../../support/bazaar.ts';

const sent = (reply, value) =>
  playMetagame(bazaarWith({ actions: { show: action('GET /it', { reply }, () => value) } }))
    .addPlayer('Ada')
    .show();

const a = z.object({ a: z.int() });
const b = z.object({ b: z.int() });
const full = { a: 1, b: 2, secret: 3 };
const tree = z.object({ kids: z.array(z.lazy(() => tree)) });
const tagged = z.discriminatedUnion('type', [
  a.extend({ type: z.literal('a') }),
  b.extend({ type: z.literal('b') }),
]);
const proto = (value) => Object.fromEntries([['__proto__', value]]);

test.each([
  ['an object', a, full, { a: 1 }],
  ['a strict object', a.strict(), full, { a: 1 }],
  ['a loose object', a.loose(), full, full],
  ['a page', pageOf(a), { items: [full], next: null }, { items: [{ a: 1 }], next: null }],
  ['a tuple', z.tuple([a, b, a.optional()]), [full, full], [{ a: 1 }, { b: 2 }]],
  ['a record', z.record(z.string(), a), proto(full), proto({ a: 1 })],
  ['listed keys', z.record(z.enum(['a']), z.int()), full, { a: 1 }],
  ['a union', z.union([z.null(), a, a.extend(b.shape)]), full, { a: 1, b: 2 }],
  ['a tagged union', tagged, { ...full, type: 'b' }, { b: 2, type: 'b' }],
  ['an intersection', z.array(a).and(z.array(b)), [full], [{ a: 1, b: 2 }]],
  ['a recursive schema', tree, { kids: [{ ...full, kids: [] }] }, { kids: [{ kids: [] }] }],
  ['wrappers', a.readonly().nullable().catch(null).optional(), full, { a: 1 }],
  ['a default', z.object({ c: z.int().default(4) }), full, { c: 4 }],
  ['a transform', z.int().transform((n) => n * 2), 4, 4],
  ['a pipe', z.string().transform(JSON.parse).pipe(a), full, { a: 1 }],
  ['a stand-in', documentedAs(z.custom(), a), full, { a: 1 }],
  ['a bound', z.string().max(1), 'older', 'older'],
  ['a date', z.date(), new Date(0), '1970-01-01T00:00:00.000Z'],
  ['`toJSON`', a.partial(), { toJSON: () => full }, { a: 1 }],
])('a reply has what its schema declares: %s', async (_name, schema, value, expected) => {
  expect(JSON.stringify(await sent(schema, value))).toBe(JSON.stringify(expected));
});

test.each([
  ['reply[0].a: Is required.', z.array(a), [{}]],
  ['reply.a: Is not of the declared type.', a, { a: full }],
  ['reply: Is not of the declared type.', tagged, { type: 'c' }],
  ['reply.b: Is required.', a.and(b), { a: 1 }],
  ['reply[1]: Is not of the declared type.', z.tuple([a]), [full, full]],
  ['reply: A transform declares no fields.', a.transform((same) => same), full],
])('a reply that does not fit is a failure: %s', async (why, schema, value) => {
  await expect(sent(schema, value)).rejects.toMatchObject({
    message: expect.stringContaining('`show` gave what does not fit its `reply`'),
    cause: { message: expect.stringContaining(why) },
  });
});
