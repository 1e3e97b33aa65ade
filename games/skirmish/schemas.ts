import * as z from 'zod/mini';
import { integer, lenient, listOf, nameSchema, withDefault } from 'turnkeep/kit';
import { ABILITY_IDS, CLASS_IDS } from './classes.ts';
import { LIMITS } from './limits.ts';
import { WEAPON_IDS } from './weapons.ts';

export { advanceSchema as moveSchema, type Advance as Move } from '../shared/advance.ts';

function limited({ min, max }: { min: number; max: number }): z.ZodMiniNumberFormat {
  return integer(min, max);
}

const classId = z.enum(CLASS_IDS);
const weaponId = z.enum(WEAPON_IDS);
const abilityIds = z.array(z.enum(ABILITY_IDS));

const statFields = {
  life: limited(LIMITS.life),
  mana: limited(LIMITS.mana),
  speed: limited(LIMITS.speed),
  attack: limited(LIMITS.attack),
  agility: limited(LIMITS.agility),
  luck: limited(LIMITS.luck),
};

// The setup

const fighterSetupSchema = z.strictObject({
  name: nameSchema,
  class: classId,
  position: limited(LIMITS.position),
  stats: z.optional(z.partial(z.strictObject(statFields))),
});
export type FighterSetup = z.infer<typeof fighterSetupSchema>;

export const setupSchema = lenient(
  z.strictObject({
    fighters: listOf(fighterSetupSchema, LIMITS.fighters.min, LIMITS.fighters.max),
    holdRange: withDefault(z.boolean(), false),
  }),
);
export type Setup = z.infer<typeof setupSchema>;

// The view

/** A fighter's place in the setup. */
const side = integer(0, LIMITS.fighters.max - 1);

/** Null for the arm, which never wears. */
const durability = z.nullable(z.number());

const fighterViewSchema = z.object({
  name: z.string(),
  class: classId,
  life: z.number(),
  mana: z.number(),
  position: z.int(),
  weapon: z.object({
    id: weaponId,
    name: z.string(),
    durability,
    startingDurability: durability,
    range: z.int(),
  }),
  /** The six numbers that it began with. */
  stats: z.object(statFields),
  enemy: z.nullable(side),
});
export type FighterView = z.infer<typeof fighterViewSchema>;

export const viewSchema = z.object({
  /** The round of the next turn or, at the end, of the last. */
  round: z.int(),
  /** Turns played so far. */
  turn: z.int(),
  next: z.nullable(side),
  holdRange: z.boolean(),
  fighters: z.array(fighterViewSchema),
});
export type View = z.infer<typeof viewSchema>;

// The events. A `life`, a `mana`, a `position` or a `durability` is the one that results.

export const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('round-started'), round: z.int() }),
  z.object({ type: z.literal('rearmed'), fighter: side, broken: weaponId, weapon: weaponId }),
  z.object({ type: z.literal('enemy-chosen'), fighter: side, enemy: side }),
  z.object({ type: z.literal('moved'), fighter: side, from: z.int(), position: z.int() }),
  z.object({ type: z.literal('out-of-range'), fighter: side, enemy: side, distance: z.int() }),
  z.object({
    type: z.literal('attacked'),
    fighter: side,
    enemy: side,
    weapon: weaponId,
    durability,
    distance: z.int(),
    damage: z.number(),
    abilities: abilityIds,
  }),
  z.object({ type: z.literal('thrown'), fighter: side, position: z.int() }),
  z.object({ type: z.literal('blocked'), fighter: side, weapon: weaponId, durability }),
  z.object({ type: z.literal('dodged'), fighter: side }),
  z.object({
    type: z.literal('hit'),
    fighter: side,
    /** What its abilities left of the blow. */
    damage: z.number(),
    life: z.number(),
    mana: z.number(),
    abilities: abilityIds,
  }),
  z.object({ type: z.literal('defeated'), fighter: side }),
  z.object({ type: z.literal('won'), fighter: side }),
  z.object({ type: z.literal('drawn') }),
]);
export type ShownEvent = z.infer<typeof eventSchema>;

// The catalog

export const catalogSchema = z.object({
  classes: z.array(
    z.object({
      id: classId,
      name: z.string(),
      stats: z.object(statFields),
      weapon: weaponId,
      abilities: abilityIds,
      /** All its abilities, told in one line. */
      ability: z.string(),
    }),
  ),
  weapons: z.array(
    z.object({ id: weaponId, name: z.string(), attack: z.int(), durability, range: z.int() }),
  ),
  abilities: z.array(z.object({ id: z.enum(ABILITY_IDS), name: z.string(), effect: z.string() })),
  limits: z.record(z.string(), z.object({ min: z.int(), max: z.int() })),
  roundsToDraw: z.int(),
});
export type Catalog = z.infer<typeof catalogSchema>;
