// Building blocks for schemas. `zod/mini` keeps bundles small and cold starts short.
import * as z from 'zod/mini';
import { folded, isPrintable, MAX_NAME_LENGTH, visiblePart } from './text.ts';

/**
 * Gives a schema a default.
 *
 * @example
 * const rounds = withDefault(integer(1, 9), 3);
 */
export const withDefault = z._default;

// Marks are kept on the schemas, because a game may be bundled with another copy of this file.
const STAND_IN = Symbol.for('turnkeep.standIn');
const LENIENT = Symbol.for('turnkeep.lenient');

/**
 * Gives OpenAPI a stand-in for a schema that JSON Schema cannot express.
 *
 * @example
 * const cell = documentedAs(z.custom<Cell>(isCell), z.string());
 */
export function documentedAs<Marked extends z.core.$ZodType>(
  schema: Marked,
  standIn: z.core.$ZodType,
): Marked {
  return Object.defineProperty(schema, STAND_IN, { value: standIn, configurable: true });
}

export function standInFor(schema: z.core.$ZodType): z.core.$ZodType | undefined {
  return Reflect.get(schema, STAND_IN) as z.core.$ZodType | undefined;
}

/**
 * For files that people type: within it, a key may be in any case, and a number in quotes.
 *
 * @example
 * const setup = lenient(z.strictObject({ life: integer(1, 99) }));
 */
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

/**
 * A whole number from `min` to `max`.
 *
 * @example
 * const column = integer(0, 6);
 */
export function integer(min: number, max: number): z.ZodMiniNumberFormat {
  return z.int().check(z.gte(min), z.lte(max));
}

/**
 * A number from `min` to `max`.
 *
 * @example
 * const probability = numberFrom(0, 1);
 */
export function numberFrom(min: number, max: number): z.ZodMiniNumber<number> {
  return z.number().check(z.gte(min), z.lte(max));
}

/**
 * A list of `min` to `max` items.
 *
 * @example
 * const names = listOf(nameSchema, 2, 4);
 */
export function listOf<Item extends z.ZodMiniType>(
  item: Item,
  min: number,
  max: number,
): z.ZodMiniArray<Item> {
  return z.array(item).check(z.minLength(min), z.maxLength(max));
}

/**
 * A page of a list, for an action's `reply`.
 *
 * @example
 * action('GET /decks', { reply: pageOf(deck) }, ({ db, page }) => db.list(decks, page));
 */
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

/**
 * The form of a player's id.
 *
 * @example
 * const gift = z.strictObject({ to: playerIdSchema });
 */
export const playerIdSchema = z
  .string()
  .check(z.regex(/^[0-9a-f]{32}$/, "Must be a player's id, which is 32 hexadecimal digits."));

/**
 * Text that is safe to put on one line of a transcript, a log or a terminal.
 *
 * @example
 * const motto = printableText.check(z.maxLength(200));
 */
export const printableText = z.string().check(
  z.refine(isPrintable, 'Must not hold control characters.'),
  // A body that holds one is refused as badly encoded, so an id with one could not be sent back.
  z.refine(
    (text) => !text.includes('\ufffd'),
    'Must not hold U+FFFD, the mark of broken encoding.',
  ),
);

/**
 * A name of up to 64 printable characters, not all of them invisible.
 *
 * @example
 * const newHero = z.strictObject({ name: nameSchema });
 */
export const nameSchema = printableText.check(
  z.minLength(1),
  z.maxLength(MAX_NAME_LENGTH),
  z.refine(
    (name) => name === '' || visiblePart(name) !== '',
    'Must hold more than spaces and invisible characters.',
  ),
);

/**
 * Names a built-in thing, in any letter case and with stray spaces, or else a stored one by its id.
 *
 * @example
 * const entry = z.strictObject({ deck: referenceSchema });
 */
export const referenceSchema = z.string().check(z.overwrite(folded));

/**
 * True for an object that is not a list.
 *
 * @example
 * const name = isRecord(stored.summary) ? stored.summary.name : undefined;
 */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
