import * as z from 'zod/mini';
import { described, integer } from '../core/engine/schemas.ts';
import type { Page } from '../core/metagame/db.ts';

export { pageOf } from '../core/engine/schemas.ts';
export type { Page };

export const DEFAULT_LIMIT = 100;
export const MAX_LIMIT = 1000;

/** A query string has only text; whatever is not digits stays text, and is refused as such. */
export function queryInteger(min: number, max: number): z.ZodMiniType<number, number> {
  const fromText = (value: number): number =>
    /^-?\d+$/.test(String(value)) ? Number(value) : value;
  return z.pipe(z.transform(fromText), integer(min, max));
}

export function queryFlag(): z.ZodMiniType<boolean, boolean> {
  const fromText = (value: boolean): boolean =>
    /^(true|false)$/.test(String(value)) ? String(value) === 'true' : value;
  return z.pipe(z.transform(fromText), z.boolean());
}

export const pageShape = {
  limit: described(
    z.optional(queryInteger(1, MAX_LIMIT)),
    `The most items in a page; ${DEFAULT_LIMIT} by default.`,
  ),
  cursor: described(
    z.optional(z.string()),
    'The `next` of the previous page. It works only for the same list and player.',
  ),
};

export const pageQuery = z.strictObject(pageShape);

export type PageQuery = z.infer<typeof pageQuery>;

/** 1 is the best. Null for one row's own rank, if that is beyond the first thousand. */
export type Ranked<Item> = Item & { rank: number | null };
