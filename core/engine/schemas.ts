// Building blocks for schemas. `zod/mini` keeps bundles small and cold starts short.
import * as z from 'zod/mini';
import { folded, isPrintable, MAX_NAME_LENGTH, visiblePart } from './text.ts';

export const withDefault = z._default;

// Marks are kept on the schemas, because a game may be bundled with another copy of this file.
const STAND_IN = Symbol.for('turnkeep.standIn');
const LENIENT = Symbol.for('turnkeep.lenient');

/** Gives OpenAPI a stand-in for a schema that JSON Schema cannot express. */
export function documentedAs<Marked extends z.core.$ZodType>(
  schema: Marked,
  standIn: z.core.$ZodType,
): Marked {
  return Object.defineProperty(schema, STAND_IN, { value: standIn, configurable: true });
}

export function standInFor(schema: z.core.$ZodType): z.core.$ZodType | undefined {
  return Reflect.get(schema, STAND_IN) as z.core.$ZodType | undefined;
}

/** For files that people type: within it, a key may be in any case, and a number in quotes. */
export function lenient<Marked extends z.core.$ZodType>(schema: Marked): Marked {
  return Object.defineProperty(schema, LENIENT, { value: true });
}

export function isLenient(schema: z.core.$ZodType): boolean {
  return LENIENT in schema;
}

/**
 * A copy of a schema with a description, or with any of zod's metadata. It is full zod's `.meta()`
 * for `zod/mini`, whose own form adds a check to every parse and loses the marks above.
 *
 * @example
 * const basket = z.object({ size: described(z.int(), 'In litres.') });
 */
export function described<Given extends z.core.$ZodType>(
  schema: Given,
  notes: string | z.core.GlobalMeta,
): Given {
  const copy = z.clone(schema);
  z.globalRegistry.add<z.core.$ZodType>(
    copy,
    typeof notes === 'string' ? { description: notes } : notes,
  );
  const standIn = standInFor(schema);
  if (standIn) documentedAs(copy, standIn);
  return isLenient(schema) ? lenient(copy) : copy;
}

/**
 * A copy of a schema that OpenAPI lists under a name of its own, after the game's.
 *
 * @example
 * const basket = named('Basket', 'Holds fruit.', z.object({ size: z.int() }), { size: 5 });
 */
export function named<Given extends z.core.$ZodType>(
  id: string,
  description: string,
  schema: Given,
  example?: unknown,
): Given {
  return described(schema, {
    id,
    description,
    ...(example !== undefined && { examples: [example] }),
  });
}

export function integer(min: number, max: number): z.ZodMiniNumberFormat {
  return z.int().check(z.gte(min), z.lte(max));
}

export function numberFrom(min: number, max: number): z.ZodMiniNumber<number> {
  return z.number().check(z.gte(min), z.lte(max));
}

export function listOf<Item extends z.ZodMiniType>(
  item: Item,
  min: number,
  max: number,
): z.ZodMiniArray<Item> {
  return z.array(item).check(z.minLength(min), z.maxLength(max));
}

export function pageOf<Item>(
  item: z.core.$ZodType<Item>,
): z.ZodMiniType<{ items: Item[]; next: string | null }> {
  const page = z.object({
    items: described(z.array(item), 'The items of this page.'),
    next: described(z.nullable(z.string()), {
      description: 'Send it as `cursor` for the next page. Null on the last one.',
      examples: [null],
    }),
  });
  return described(page, 'A page of a list. A short or empty page need not be the last.');
}

export const playerIdSchema = z
  .string()
  .check(z.regex(/^[0-9a-f]{32}$/, "Must be a player's id, which is 32 hexadecimal digits."));

/** Text that is safe to put on one line of a transcript, a log or a terminal. */
export const printableText = z.string().check(
  z.refine(isPrintable, 'Must not hold control characters.'),
  // A body that holds one is refused as badly encoded, so an id with one could not be sent back.
  z.refine(
    (text) => !text.includes('\ufffd'),
    'Must not hold U+FFFD, the mark of broken encoding.',
  ),
);

export const nameSchema = printableText.check(
  z.minLength(1),
  z.maxLength(MAX_NAME_LENGTH),
  z.refine(
    (name) => name === '' || visiblePart(name) !== '',
    'Must hold more than spaces and invisible characters.',
  ),
);

/** Names a built-in thing, in any letter case and with stray spaces, or else a stored one by its id. */
export const referenceSchema = z.string().check(z.overwrite(folded));

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
