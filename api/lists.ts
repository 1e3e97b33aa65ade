import * as z from 'zod/mini';
import { pageShape } from '../core/engine/paging.ts';
import type { Page } from '../core/metagame/db.ts';

export { DEFAULT_LIMIT, MAX_LIMIT, pageShape, queryInteger } from '../core/engine/paging.ts';
export { pageOf } from '../core/engine/schemas.ts';
export type { Page };

export function queryFlag(): z.ZodMiniType<boolean, boolean> {
  const fromText = (value: boolean): boolean =>
    /^(true|false)$/.test(String(value)) ? String(value) === 'true' : value;
  return z.pipe(z.transform(fromText), z.boolean());
}

export const pageQuery = z.strictObject(pageShape);

export type PageQuery = z.infer<typeof pageQuery>;

/** 1 is the best. Null for one row's own rank, if that is beyond the first thousand. */
export type Ranked<Item> = Item & { rank: number | null };
