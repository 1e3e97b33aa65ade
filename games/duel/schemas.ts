import * as z from 'zod/mini';
import { integer, lenient, listOf, nameSchema, numberFrom, withDefault } from 'turnkeep/kit';
import { READY_ARMOR_IDS, READY_WEAPON_IDS } from './armory.ts';
import { DEFAULTS, LIMITS } from './limits.ts';
import { ARENA_IDS, PROFESSION_IDS, SKILL_IDS } from './professions.ts';
import { HARMFUL_STATUSES, HINDERING_STATUSES, LENGTH_IDS, TRAIT_KINDS } from './weapons.ts';

export { advanceSchema as moveSchema, type Advance as Move } from '../shared/advance.ts';

function limited(field: keyof typeof LIMITS): z.ZodMiniNumberFormat {
  return integer(LIMITS[field].min, LIMITS[field].max);
}

// The setup

const chance = numberFrom(LIMITS.chance.min, LIMITS.chance.max);
const times = limited('times');

const traitSetupSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('critical'), chance }),
  z.strictObject({ kind: z.enum(HARMFUL_STATUSES), chance, damage: limited('damage'), times }),
  z.strictObject({
    kind: z.literal('freeze'),
    chance,
    times: withDefault(times, DEFAULTS.freezeTimes),
  }),
  z.strictObject({
    kind: z.literal('stun'),
    chance,
    times: withDefault(times, DEFAULTS.stunTimes),
  }),
]);

const weaponSetupSchema = z.strictObject({
  name: nameSchema,
  attack: limited('attack'),
  length: z.optional(z.enum(LENGTH_IDS)),
  defense: z.optional(limited('defense')),
  knockback: z.optional(limited('knockback')),
  skillChance: withDefault(chance, DEFAULTS.skillChance),
  traits: withDefault(listOf(traitSetupSchema, LIMITS.traits.min, LIMITS.traits.max), []),
});
export type WeaponSetup = z.infer<typeof weaponSetupSchema>;

const armorSetupSchema = z.strictObject({
  name: z.optional(nameSchema),
  defense: limited('defense'),
});

const fighterSetupSchema = z.strictObject({
  name: nameSchema,
  profession: z.optional(z.enum(PROFESSION_IDS)),
  life: limited('life'),
  attack: limited('attack'),
  weapon: z.optional(z.union([z.enum(READY_WEAPON_IDS), weaponSetupSchema])),
  armor: z.optional(z.union([z.enum(READY_ARMOR_IDS), armorSetupSchema])),
});
export type FighterSetup = z.infer<typeof fighterSetupSchema>;

export const setupSchema = lenient(
  z.strictObject({
    fighters: listOf(fighterSetupSchema, 2, 2),
    arena: z.optional(z.enum(ARENA_IDS)),
    distance: withDefault(limited('distance'), DEFAULTS.distance),
  }),
);
export type Setup = z.infer<typeof setupSchema>;

// The view

/** A fighter's place in the setup. */
const side = integer(0, 1);

const weaponSchema = z.object({
  name: z.string(),
  chineseName: z.optional(z.string()),
  length: z.nullable(z.enum(LENGTH_IDS)),
  attack: z.int(),
  defense: z.optional(z.int()),
  knockback: z.optional(z.int()),
  skillChance: z.number(),
  traits: z.array(
    z.object({
      kind: z.enum(TRAIT_KINDS),
      chance: z.number(),
      damage: z.optional(z.int()),
      times: z.optional(z.int()),
    }),
  ),
});

const statusSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(HARMFUL_STATUSES), times: z.int(), damage: z.int() }),
  z.object({ kind: z.literal('freeze'), times: z.int(), freeTurns: z.int() }),
  z.object({ kind: z.literal('stun'), times: z.int() }),
]);
export type Status = z.infer<typeof statusSchema>;

const fighterViewSchema = z.object({
  name: z.string(),
  profession: z.nullable(z.enum(PROFESSION_IDS)),
  life: z.int(),
  startingLife: z.int(),
  attack: z.int(),
  reach: z.int(),
  weapon: z.nullable(weaponSchema),
  armor: z.nullable(z.object({ name: z.nullable(z.string()), defense: z.int() })),
  status: z.nullable(statusSchema),
});
export type FighterView = z.infer<typeof fighterViewSchema>;

export const viewSchema = z.object({
  /** Turns played so far. */
  turn: z.int(),
  next: z.nullable(side),
  arena: z.nullable(z.enum(ARENA_IDS)),
  distance: z.int(),
  fighters: z.array(fighterViewSchema),
});
export type View = z.infer<typeof viewSchema>;

// The events. A `life` or a `distance` is the one that results.

const blowSchema = z.object({
  damage: z.int(),
  trait: z.nullable(z.enum(TRAIT_KINDS)),
  life: z.int(),
});
export type Blow = z.infer<typeof blowSchema>;

const counterSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('blow'), blow: blowSchema }),
  z.object({ kind: z.literal('step'), distance: z.int() }),
  z.object({ kind: z.literal('out-of-reach') }),
]);
export type Counter = z.infer<typeof counterSchema>;

const skillUseSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('combo'), blow: blowSchema }),
  z.object({ kind: z.literal('knockback'), distance: z.int() }),
  z.object({ kind: z.literal('parry'), counters: z.array(counterSchema) }),
]);
export type SkillUse = z.infer<typeof skillUseSchema>;

const attackedSchema = z.object({
  type: z.literal('attacked'),
  attacker: side,
  defender: side,
  blow: blowSchema,
  skill: z.nullable(skillUseSchema),
  attackerLife: z.int(),
  defenderLife: z.int(),
});
export type Attacked = z.infer<typeof attackedSchema>;

export const eventSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('status-damage'),
    fighter: side,
    status: z.enum(HARMFUL_STATUSES),
    damage: z.int(),
    life: z.int(),
  }),
  z.object({
    type: z.literal('turn-lost'),
    fighter: side,
    status: z.enum(HINDERING_STATUSES),
    timesLeft: z.int(),
  }),
  z.object({ type: z.literal('approached'), fighter: side, distance: z.int() }),
  attackedSchema,
  z.object({ type: z.literal('defeated'), fighter: side }),
  z.object({ type: z.literal('drawn') }),
]);
export type ShownEvent = z.infer<typeof eventSchema>;

// The catalog

const named = { id: z.string(), name: z.string() };

export const catalogSchema = z.object({
  professions: z.array(
    z.object({
      ...named,
      isSoldier: z.boolean(),
      lengths: z.array(z.enum(LENGTH_IDS)),
      skill: z.nullable(z.enum(SKILL_IDS)),
      steps: z.int(),
      charges: z.boolean(),
      homeArenas: z.array(z.enum(ARENA_IDS)),
      /** The ids of the ready kit that it may use. */
      weapons: z.array(z.string()),
      armors: z.array(z.string()),
    }),
  ),
  skills: z.array(
    z.object({ ...named, length: z.enum(LENGTH_IDS), effect: z.string(), homeEffect: z.string() }),
  ),
  arenas: z.array(z.object({ ...named, homeOf: z.array(z.enum(PROFESSION_IDS)) })),
  lengths: z.array(z.object({ ...named, reach: z.int() })),
  traits: z.array(z.object({ ...named, effect: z.string(), fields: z.array(z.string()) })),
  weapons: z.array(z.extend(weaponSchema, named)),
  armors: z.array(z.object({ ...named, defense: z.int() })),
  limits: z.record(z.string(), z.object({ min: z.number(), max: z.number() })),
  defaults: z.record(z.string(), z.number()),
  turnsToDraw: z.int(),
});
export type Catalog = z.infer<typeof catalogSchema>;
