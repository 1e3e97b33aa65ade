import { expect, test } from 'vitest';
import * as z from 'zod';
import { isPlainSchema } from '../../../core/engine/validation/plain-schema.ts';

const tree = z.object({
  get branches() {
    return z.array(tree);
  },
});

test.for(
  Object.entries({
    refinement: z.int().refine(Boolean),
    check: z.int().superRefine(() => {}),
    transform: z.string().transform((text) => text.length),
    codec: z.codec(z.string(), z.int(), { decode: Number, encode: String }),
    overwrite: z.string().overwrite(String),
    pattern: z.string().regex(/^(a+)+$/),
    format: z.stringFormat('word', Boolean),
    custom: z.custom(Boolean),
    fallback: z.int().catch(() => 1),
    tree,
  }),
)('a schema with a %s anywhere in it gets the time limit', ([, part]) => {
  const schemas = [
    part,
    z.object({ part: part.optional() }),
    z.object({}).catchall(part),
    z.union([z.null(), z.array(part)]),
    z.tuple([z.null()], part),
    z.record(z.string(), part),
  ];
  expect(schemas.filter(isPlainSchema)).toEqual([]);
});

test('the usual moves need none', () => {
  const take = z.object({ type: z.literal('take'), count: z.int().min(1).max(3).default(1) });
  const say = z.object({ type: z.literal('say'), words: z.array(z.string().max(9)) });
  expect(isPlainSchema(z.discriminatedUnion('type', [take, say.describe('An emote.')]))).toBe(true);
});
