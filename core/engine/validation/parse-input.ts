import * as z from 'zod/mini';
import { invalidInput } from '../rule-error.ts';
import { check } from './faults.ts';
import { faultsInParts, isLarge } from './large-input.ts';
import { normalize } from './normalize.ts';
import { strictOf } from './strict.ts';

/** Checks input from outside. Throws a RuleError that names the fields at fault. */
export function parseInput<Output>(schema: z.core.$ZodType<Output>, value: unknown): Output {
  return parseTolerantly(strictOf(schema), value);
}

/** The same, but a `z.object` drops unknown keys. For values that no person has typed. */
export function parseTolerantly<Output>(schema: z.core.$ZodType<Output>, value: unknown): Output {
  const large = isLarge(value);
  const asSent = large ? undefined : z.safeParse(schema, value);
  if (asSent?.success) return asSent.data;
  const normalized = normalize(schema, value);
  const faults = large ? faultsInParts(schema, normalized) : [];
  const result = faults.length > 0 ? { faults } : check(schema, normalized, []);
  if ('faults' in result) throw invalidInput(result.faults);
  return result.data;
}
