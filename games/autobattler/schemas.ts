import * as z from 'zod/mini';
import { integer } from 'turnkeep/kit';
import { CLASS_IDS, STATS } from './classes.ts';

/** Above all the points that a hero can ever earn. */
export const MAX_STAT = 1000;

export const classIdSchema = z.enum(CLASS_IDS);
export const statsSchema = z.record(z.enum(STATS), z.int());
const someStat = z.optional(integer(0, MAX_STAT));

export const upgradeSchema = z.strictObject({
  strength: someStat,
  dexterity: someStat,
  intelligence: someStat,
  endurance: someStat,
  luck: someStat,
});

const spoilsShape = { winner: z.int(), gold: z.int(), exp: z.int() };

export const viewSchema = z.object({
  heroes: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      class: classIdSchema,
      level: z.int(),
      stats: statsSchema,
      startingLife: z.int(),
      life: z.int(),
    }),
  ),
  blows: z.int(),
  spoils: z.nullable(z.object(spoilsShape)),
});

export const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('fight-began'), first: z.int() }),
  z.object({
    type: z.literal('blow-struck'),
    attacker: z.int(),
    damage: z.int(),
    shielded: z.boolean(),
    lifeLeft: z.int(),
  }),
  z.object({ type: z.literal('blow-dodged'), attacker: z.int() }),
  z.object({ type: z.literal('fight-won'), ...spoilsShape }),
  z.object({ type: z.literal('level-gained'), hero: z.int(), level: z.int(), points: z.int() }),
  z.object({ type: z.literal('fight-drawn') }),
]);

export const catalogSchema = z.object({
  classes: z.array(
    z.object({
      id: classIdSchema,
      name: z.string(),
      weapon: z.string(),
      stats: statsSchema,
      lifePerEndurance: z.int(),
      mainStat: z.enum(STATS),
      damagePerPoint: z.int(),
      defence: z.string(),
    }),
  ),
  stats: z.array(z.enum(STATS)),
  startingExp: z.int(),
  startingGold: z.int(),
  allowance: z.int(),
  pointsPerLevel: z.int(),
  limits: z.object({ luck: z.int(), dodgePercent: z.int() }),
});

export type Upgrade = z.infer<typeof upgradeSchema>;
export type AutobattlerView = z.infer<typeof viewSchema>;
export type ShownEvent = z.infer<typeof eventSchema>;
export type Catalog = z.infer<typeof catalogSchema>;
