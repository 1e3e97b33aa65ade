// The entries of those who send none.
import * as z from 'zod/mini';
import type { Schema } from './game.ts';
import { within } from './rule-error.ts';
import { withImpliedDefault, type Rules } from './rules.ts';
import { parseInput } from './validation/parse-input.ts';

/** The schema's default. Throws `invalidInput` if it has none. */
export function defaultEntry(entry: Schema | undefined): unknown {
  return entry && within('entry', () => parseInput(withImpliedDefault(entry), undefined));
}

/** Undefined if a bot must copy the host's entry. */
export function defaultBotEntry({ schemas, botEntry }: Rules): { entry: unknown } | undefined {
  const parsed = schemas.entry && z.safeParse(withImpliedDefault(schemas.entry), botEntry);
  return parsed?.success ? { entry: parsed.data } : undefined;
}
