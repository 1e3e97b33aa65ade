import * as z from 'zod/mini';
import { described, integer, named } from 'turnkeep/kit';
import { event, flag, int, list, nullable, optional, text } from '../shared/fields.ts';
import { CLASS_IDS, STATS } from './classes.ts';

/** Above all the points that a hero can ever earn. */
export const MAX_STAT = 1000;

export const HERO_ID = "The hero's id.";
const SIDE = "0 for the setup's `hero`, and 1 for its `opponent`.";

export const WANDA = {
  id: '8a3d61f4e0b7492c9d15c6a2f7e04b58',
  name: 'Wanda',
  class: 'warrior',
  level: 1,
  stats: { strength: 6, dexterity: 2, intelligence: 1, endurance: 8, luck: 3 },
};
export const BORYS = { id: '2e7b90c5a1f34d68b09c3e5d7a41f682', name: 'Borys' };
const SPOILS = { winner: 0, gold: 40, exp: 6 };

export const classIdSchema = named('Class', 'A class of hero.', z.enum(CLASS_IDS));
const statIdSchema = named('Stat', "One of a hero's five stats.", z.enum(STATS));

export const statsSchema = named(
  'Stats',
  "A hero's five stats. A class's main stat is also everyone's resistance against it.",
  z.record(
    z.enum(STATS),
    described(z.int(), {
      description: 'The points in this stat.',
      'x-additionalPropertiesName': 'stat',
    }),
  ),
);

export const heroFields = {
  id: text(HERO_ID),
  name: text("The hero's name."),
  class: described(classIdSchema, "The hero's class."),
  level: int('Its level, from 1.'),
  stats: described(statsSchema, 'Its stats.'),
};

const points = integer(0, MAX_STAT);

export const upgradeSchema = named(
  'Upgrade',
  'The points to spend.',
  z.strictObject({
    strength: optional(points, "Points for strength, which gives a warrior's damage."),
    dexterity: optional(points, "Points for dexterity, which gives a hunter's damage and dodges."),
    intelligence: optional(points, "Points for intelligence, which gives a mage's damage."),
    endurance: optional(points, 'Points for endurance, which gives life.'),
    luck: optional(points, 'Points for luck, which raises blows and the chance to strike first.'),
  }),
  { strength: 3, luck: 1 },
);

const spoilsShape = {
  winner: int(`Who won: ${SIDE}`),
  gold: int('The gold that the winner took from the loser.'),
  exp: int('The experience that the winner gained.'),
};

const fighterSchema = named(
  'Fighter',
  'A hero in a fight.',
  z.object({
    ...heroFields,
    startingLife: int('The life that it began with.'),
    life: int('Its life at the end.'),
  }),
);

export const viewSchema = named(
  'View',
  'A fight, as it ended.',
  z.object({
    heroes: list(fighterSchema, "The setup's `hero`, then its `opponent`."),
    blows: int('How many blows were struck.'),
    spoils: nullable(
      named('Spoils', 'What a fight was worth.', z.object(spoilsShape)),
      'What the winner gained; null after a draw.',
    ),
  }),
  {
    heroes: [
      { ...WANDA, startingLife: 80, life: 12 },
      { ...WANDA, ...BORYS, startingLife: 80, life: 0 },
    ],
    blows: 11,
    spoils: SPOILS,
  },
);

const attacker = int(`Who struck: ${SIDE}`);

export const eventSchema = named(
  'Event',
  'Something that happened in a fight.',
  z.discriminatedUnion('type', [
    event('fight-began', 'The fight began.', { first: int(`Who strikes first: ${SIDE}`) }),
    event('blow-struck', 'A blow landed.', {
      attacker,
      damage: int('The life that it took.'),
      shielded: flag("Whether a warrior's defence halved it."),
      lifeLeft: int("The defender's life afterwards."),
    }),
    event('blow-dodged', 'A hunter dodged a blow.', { attacker }),
    event('fight-won', 'A hero won.', spoilsShape),
    event('level-gained', 'The winner gained a level.', {
      hero: int(`Who gained it: ${SIDE}`),
      level: int('The new level.'),
      points: int('The points that it gave.'),
    }),
    event('fight-drawn', 'Both heroes still stand after the last blow.', {}),
  ]),
  { type: 'fight-won', ...SPOILS },
);

const catalogClassSchema = named(
  'CatalogClass',
  'What a class begins with.',
  z.object({
    id: described(classIdSchema, 'Its id.'),
    name: text('Its name, in English.'),
    weapon: text('Its weapon.'),
    stats: described(statsSchema, "A new hero's stats."),
    lifePerEndurance: int('The life that each point of endurance gives.'),
    mainStat: described(statIdSchema, 'The stat that gives its damage.'),
    damagePerPoint: int('The damage that each point of that stat gives.'),
    defence: text('How it defends itself.'),
  }),
);

const limitsSchema = named(
  'Limits',
  'The limits of stats.',
  z.object({ luck: int('The most luck.'), dodgePercent: int('The highest percentage of dodges.') }),
);

export const catalogSchema = named(
  'Catalog',
  'The classes, and the numbers of the game.',
  z.object({
    classes: list(catalogClassSchema, 'The classes.'),
    stats: list(statIdSchema, 'The names of the stats.'),
    startingExp: int("A new hero's experience."),
    startingGold: int("A new hero's gold."),
    allowance: int('The gold of an allowance.'),
    pointsPerLevel: int('The points that a level gives.'),
    limits: described(limitsSchema, 'Where stats stop counting.'),
  }),
);

export type Upgrade = z.infer<typeof upgradeSchema>;
export type AutobattlerView = z.infer<typeof viewSchema>;
export type ShownEvent = z.infer<typeof eventSchema>;
export type Catalog = z.infer<typeof catalogSchema>;
