// What the views and catalogs of the duel and the skirmish have in common.
import { described, named } from 'turnkeep/kit';
import * as z from 'zod/mini';
import { int, nullable } from './fields.ts';

export function turnFields<Side extends z.ZodMiniType>(
  side: Side,
): { turn: z.ZodMiniNumberFormat; next: z.ZodMiniNullable<Side> } {
  return {
    turn: int('How many turns have been played.'),
    next: nullable(side, 'The index of the fighter to act; null at the end.'),
  };
}

export function limitsOf(
  end: z.ZodMiniType<number>,
): z.ZodMiniType<Record<string, { min: number; max: number }>> {
  const limit = named(
    'Limit',
    'A range, with both ends included.',
    z.object({
      min: described(end, 'The lowest value.'),
      max: described(end, 'The highest value.'),
    }),
  );
  const byField = described(limit, {
    description: 'The limits of the field of this name.',
    'x-additionalPropertiesName': 'field',
  });
  const limits = named(
    'Limits',
    'The limits of the numbers in a setup.',
    z.record(z.string(), byField),
  );
  return described(limits, "The limits of a setup's numbers.");
}
