// What the metagame stores, is sent and answers.
import { lenient, nameSchema, referenceSchema } from 'turnkeep/kit';
import * as z from 'zod/mini';
import { classIdSchema, statsSchema } from './schemas.ts';

export const newHeroSchema = z.strictObject({ name: nameSchema, class: classIdSchema });

export const challengeSchema = lenient(
  z.strictObject({ hero: referenceSchema, opponent: referenceSchema }),
);

export const storedHeroSchema = z.object({
  owner: z.string(),
  name: z.string(),
  class: classIdSchema,
  stats: statsSchema,
  exp: z.int(),
  gold: z.int().check(z.gte(0)),
  points: z.int(),
  wins: z.int(),
  losses: z.int(),
  allowanceAt: z.optional(z.number()),
});

export const heroSchema = z.object({
  id: z.string(),
  owner: z.string(),
  name: z.string(),
  class: classIdSchema,
  weapon: z.string(),
  level: z.int(),
  exp: z.int(),
  nextLevelExp: z.nullable(z.int()),
  points: z.int(),
  gold: z.int(),
  stats: statsSchema,
  life: z.int(),
  damage: z.int(),
  wins: z.int(),
  losses: z.int(),
});

export const rankedHeroSchema = z.extend(heroSchema, { rank: z.nullable(z.int()) });

const changeShape = { at: z.string(), goldChange: z.int(), expChange: z.int(), gold: z.int() };

export const ledgerLineSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('fight'),
    match: z.string(),
    opponent: z.object({ id: z.string(), name: z.string() }),
    result: z.enum(['win', 'loss', 'draw']),
    ...changeShape,
  }),
  z.object({ kind: z.literal('allowance'), ...changeShape }),
]);

const rateSchema = z.nullable(z.number());

export const statisticsSchema = z.object({
  classes: z.record(classIdSchema, z.object({ wins: z.int(), losses: z.int(), rate: rateSchema })),
  pairings: z.array(
    z.object({
      classes: z.array(classIdSchema),
      wins: z.array(z.int()),
      rates: z.array(rateSchema),
    }),
  ),
});

export type ShownHero = z.infer<typeof heroSchema>;
export type Statistics = z.infer<typeof statisticsSchema>;

type Line = z.infer<typeof ledgerLineSchema>;
type Without<Union, Key extends PropertyKey> = Union extends unknown ? Omit<Union, Key> : never;

/** Why a hero's gold has changed. */
export type Cause = Without<Line, 'goldChange' | 'expChange' | 'gold'>;
