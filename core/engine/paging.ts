// The parameters with which a request pages through a list.
import * as z from 'zod/mini';
import { described, integer } from './schemas.ts';

export const DEFAULT_LIMIT = 100;
export const MAX_LIMIT = 1000;

/** A query string has only text; whatever is not digits stays text, and is refused as such. */
export function queryInteger(min: number, max: number): z.ZodMiniType<number, number> {
  const fromText = (value: number): number =>
    /^-?\d+$/.test(String(value)) ? Number(value) : value;
  return z.pipe(z.transform(fromText), integer(min, max));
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
