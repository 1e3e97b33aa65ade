// What the metagame stores, is sent and answers.
import { described, lenient, named, nameSchema, referenceSchema } from 'turnkeep/kit';
import * as z from 'zod/mini';
import { int, list, nullable, rankField, text, time } from '../shared/fields.ts';
import { CLASS_IDS } from './classes.ts';
import { BORYS, classIdSchema, heroFields, statsSchema, WANDA } from './schemas.ts';

export const newHeroSchema = named(
  'HeroRequest',
  'A hero to create.',
  z.strictObject({ name: described(nameSchema, "The hero's name."), class: heroFields.class }),
  { name: WANDA.name, class: WANDA.class },
);

export const challengeSchema = named(
  'Setup',
  'Who fights: a hero of yours against any other. Both heroes need gold.',
  lenient(
    z.strictObject({
      hero: described(referenceSchema, "The id of one of the caller's heroes."),
      opponent: described(referenceSchema, 'The id of any other hero.'),
    }),
  ),
  { hero: WANDA.id, opponent: BORYS.id },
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
  createdAt: z.optional(z.string()),
});

const HERO = {
  ...WANDA,
  owner: '5f0c8a7e3b1d4c29a6e47d90b2c3f816',
  weapon: 'sword',
  exp: 100,
  nextLevelExp: 120,
  points: 0,
  gold: 500,
  life: 80,
  damage: 60,
  wins: 0,
  losses: 0,
  createdAt: '2026-03-14T09:26:53.589Z',
};

const wins = int('The fights that it has won.');
const losses = int('The fights that it has lost.');

export const heroSchema = named(
  'Hero',
  'A hero.',
  z.object({
    id: heroFields.id,
    owner: text("Its player's id."),
    name: heroFields.name,
    class: heroFields.class,
    weapon: text("Its class's weapon."),
    level: heroFields.level,
    exp: int('Its experience.'),
    nextLevelExp: nullable(
      z.int(),
      'The experience at which it gains a level; null at the last one.',
    ),
    points: int('The points that it has yet to spend on stats.'),
    gold: int('Its gold. Without any it cannot fight.'),
    stats: heroFields.stats,
    life: int('The life with which it begins a fight.'),
    damage: int('Its highest blow, before luck.'),
    wins,
    losses,
    createdAt: z.optional(time('When it was made. Missing if an earlier release stored it.')),
  }),
  HERO,
);

export const rankedHeroSchema = named(
  'RankedHero',
  'A hero, with its place on the ladder.',
  z.extend(heroSchema, { ownerName: text("Its player's name."), rank: rankField() }),
  { ...HERO, ownerName: 'Ada', rank: 1 },
);

const changeShape = {
  at: time('When it happened.'),
  goldChange: int('The gold won, or lost if it is negative.'),
  expChange: int('The experience gained.'),
  gold: int("The hero's gold afterwards."),
};

const opponentSchema = named(
  'Opponent',
  'A hero in a ledger.',
  z.object({ id: heroFields.id, name: heroFields.name }),
);

export const ledgerLineSchema = named(
  'LedgerLine',
  "A change of a hero's gold.",
  z.discriminatedUnion('kind', [
    described(
      z.object({
        kind: z.literal('fight'),
        match: text("The fight's id."),
        opponent: described(opponentSchema, 'The other hero.'),
        result: described(z.enum(['win', 'loss', 'draw']), 'How it went for this hero.'),
        ...changeShape,
      }),
      'The hero fought.',
    ),
    described(
      z.object({ kind: z.literal('allowance'), ...changeShape }),
      'The hero got its allowance.',
    ),
  ]),
  {
    kind: 'fight',
    match: 'c41e9b07d2a85f63b7104e8a9d5c2f30',
    at: '2026-03-14T09:26:53.589Z',
    opponent: BORYS,
    result: 'win',
    goldChange: 40,
    expChange: 6,
    gold: 540,
  },
);

const classRecordSchema = named(
  'ClassRecord',
  'The record of a class.',
  z.object({
    wins,
    losses,
    rate: nullable(z.number(), 'The share that it has won, from 0 to 1; null before any fight.'),
  }),
);

const classRecordsSchema = named(
  'ClassRecords',
  'Wins and losses, by class.',
  z.record(
    z.enum(CLASS_IDS),
    described(classRecordSchema, {
      description: "This class's record.",
      'x-additionalPropertiesName': 'class',
    }),
  ),
);

const pairingSchema = named(
  'Pairing',
  'The fights between two classes.',
  z.object({
    classes: list(classIdSchema, 'The two classes.'),
    wins: list(z.int(), 'The wins of each, in the same order.'),
    rates: list(z.nullable(z.number()), 'The share that each has won; null before any fight.'),
  }),
);

export const statisticsSchema = named(
  'Statistics',
  'How the classes fare against one another.',
  z.object({
    classes: described(classRecordsSchema, 'The record of each class.'),
    pairings: list(pairingSchema, 'The record of each pair of classes.'),
  }),
  {
    classes: {
      warrior: { wins: 3, losses: 1, rate: 0.75 },
      hunter: { wins: 1, losses: 3, rate: 0.25 },
      mage: { wins: 0, losses: 0, rate: null },
    },
    pairings: [{ classes: ['warrior', 'hunter'], wins: [3, 1], rates: [0.75, 0.25] }],
  },
);

export type ShownHero = z.infer<typeof heroSchema>;
export type Statistics = z.infer<typeof statisticsSchema>;

type Line = z.infer<typeof ledgerLineSchema>;
type Without<Union, Key extends PropertyKey> = Union extends unknown ? Omit<Union, Key> : never;

/** Why a hero's gold has changed. */
export type Cause = Without<Line, 'goldChange' | 'expChange' | 'gold'>;
