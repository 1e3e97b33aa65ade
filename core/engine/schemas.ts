// Building blocks for schemas. `zod/mini` keeps bundles small and cold starts short.
import * as z from 'zod/mini';
import { folded, isPrintable, MAX_NAME_LENGTH, visiblePart } from './text.ts';

/**
 * `zod/mini`'s `_default`: the value of a field that is left out.
 *
 * @example
 * const stones = withDefault(integer(1, 99), 21);
 */
export const withDefault = z._default;

// Marks are kept on the schemas, because a game may be bundled with another copy of this file.
const STAND_IN = Symbol.for('turnkeep.standIn');
const LENIENT = Symbol.for('turnkeep.lenient');

/**
 * Gives OpenAPI a stand-in for a schema that JSON Schema cannot express.
 *
 * @example
 * const board = documentedAs(z.custom<Board>(isBoard), z.array(z.string()));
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
 * const setup = lenient(z.strictObject({ stones: z.int() }));
 */
export function lenient<Marked extends z.core.$ZodType>(schema: Marked): Marked {
  return Object.defineProperty(schema, LENIENT, { value: true });
}

export function isLenient(schema: z.core.$ZodType): boolean {
  return LENIENT in schema;
}

/**
 * A whole number from `min` to `max`, both included.
 *
 * @example
 * const move = z.strictObject({ take: integer(1, 3) });
 */
export function integer(min: number, max: number): z.ZodMiniNumberFormat {
  return z.int().check(z.gte(min), z.lte(max));
}

/**
 * Any number from `min` to `max`, both included.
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
 * const team = listOf(nameSchema, 1, 4);
 */
export function listOf<Item extends z.ZodMiniType>(
  item: Item,
  min: number,
  max: number,
): z.ZodMiniArray<Item> {
  return z.array(item).check(z.minLength(min), z.maxLength(max));
}

/**
 * The reply of an action that answers with a page of a list.
 *
 * @example
 * action('GET /decks', { reply: pageOf(deckSchema) }, ({ db, page }) => db.list(decks, page));
 */
export function pageOf<Item>(
  item: z.core.$ZodType<Item>,
): z.ZodMiniType<{ items: Item[]; next: string | null }> {
  return z.object({ items: z.array(item), next: z.nullable(z.string()) });
}

/**
 * A player's id.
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
 * A name that a player gives to something. It is short, printable and not blank.
 *
 * @example
 * const hero = z.strictObject({ name: nameSchema });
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
 * Whether a value is an object, and neither null nor an array.
 *
 * @example
 * const name = isRecord(stored.summary) ? stored.summary.name : stored.name;
 */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
