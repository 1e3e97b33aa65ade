import type { Fields, GroupGlossary } from '../glossary.ts';
import { COMMITMENT, MATCH_ID, OTHER_ID, SEED, PLAYER_ID, TIME } from './examples.ts';
import { RANK } from './seating.ts';

const HERO_ID = "The hero's id.";
const SIDE = "0 for the setup's `hero`, and 1 for its `opponent`.";

const heroFields = {
  id: HERO_ID,
  name: "The hero's name.",
  class: ["The hero's class.", 'Class'],
  level: 'Its level, from 1.',
  stats: ['Its stats.', 'Stats'],
} satisfies Fields;

const recordFields: Fields = {
  ...heroFields,
  owner: "Its player's id.",
  weapon: "Its class's weapon.",
  exp: 'Its experience.',
  nextLevelExp: 'The experience at which it gains a level; null at the last one.',
  points: 'The points that it has yet to spend on stats.',
  gold: 'Its gold. Without any it cannot fight.',
  life: 'The life with which it begins a fight.',
  damage: 'Its highest blow, before luck.',
  wins: 'The fights that it has won.',
  losses: 'The fights that it has lost.',
};

const spoilsFields: Fields = {
  winner: `Who won: ${SIDE}`,
  gold: 'The gold that the winner took from the loser.',
  exp: 'The experience that the winner gained.',
};

const RIVAL = { id: '2e7b90c5a1f34d68b09c3e5d7a41f682', name: 'Borys' };
const STATS = { strength: 6, dexterity: 2, intelligence: 1, endurance: 8, luck: 3 };
const WARRIOR = { id: OTHER_ID, name: 'Wanda', class: 'warrior', level: 1, stats: STATS };
const SPOILS = { winner: 0, gold: 40, exp: 6 };
const HERO = {
  ...WARRIOR,
  owner: PLAYER_ID,
  weapon: 'sword',
  exp: 100,
  nextLevelExp: 120,
  points: 0,
  gold: 500,
  life: 80,
  damage: 60,
  wins: 0,
  losses: 0,
};

export const autobattler: GroupGlossary = {
  about:
    'Lasting heroes fight for gold and experience. A fight has no moves: it is over when it is made.',
  operations: {
    start: {
      description:
        'Fights a hero of yours against any other, and answers with the finished match. Both heroes need gold.',
      body: 'StartRequest',
      reply: 'Match',
    },
    'create-hero': {
      description: 'A hero starts at level 1, with 100 experience and 500 gold.',
      body: 'HeroRequest',
      reply: 'Hero',
    },
    'list-heroes': { description: "The ladder lists other players' heroes.", page: 'Hero' },
    'get-hero': { description: 'Any player may read any hero.', id: HERO_ID, reply: 'Hero' },
    'get-ledger': {
      description: 'Each line has the balance that it left.',
      id: HERO_ID,
      page: 'LedgerLine',
    },
    'upgrade-hero': {
      description: 'Each level gives 4 points. Luck stops at 100.',
      id: HERO_ID,
      body: 'Upgrade',
      reply: 'Hero',
    },
    'claim-allowance': {
      description: 'Gives your hero 50 gold if it has none, at most once in 24 hours.',
      id: HERO_ID,
      reply: 'Hero',
    },
    'get-ladder': { description: 'It may lag a moment behind a fight.', page: 'RankedHero' },
    'get-rank': {
      description: 'The rank is exact within the first 1,000, and null below them.',
      id: HERO_ID,
      reply: 'RankedHero',
    },
    'get-statistics': {
      description: 'Draws and fights within one class are not counted.',
      reply: 'Statistics',
    },
  },
  examples: {
    Match: {
      status: 'finished',
      outcome: { reason: 'defeat', winner: { side: 0, name: WARRIOR.name } },
      dice: { commitment: COMMITMENT, seed: SEED },
      toAct: [],
      legalMoves: [],
    },
  },
  models: {
    Setup: {
      about: 'Who fights.',
      fields: {
        hero: "The id of one of the caller's heroes.",
        opponent: 'The id of any other hero.',
      },
      example: { hero: OTHER_ID, opponent: RIVAL.id },
    },
    LogEntry: { about: 'The one version of a fight.', fieldExamples: { version: 0, moves: [] } },
    Class: { about: 'A class of hero.' },
    Stat: { about: "One of a hero's five stats." },
    Stats: {
      about: "A hero's five stats. A class's main stat is also everyone's resistance against it.",
      entries: { key: 'stat', value: 'The points in this stat.' },
    },
    HeroRequest: {
      about: 'A hero to create.',
      fields: heroFields,
      example: { name: WARRIOR.name, class: WARRIOR.class },
    },
    Hero: { about: 'A hero.', fields: recordFields, example: HERO },
    RankedHero: {
      about: 'A hero, with its place on the ladder.',
      fields: { ...recordFields, rank: RANK },
      example: { ...HERO, rank: 1 },
    },
    Upgrade: {
      about: 'The points to spend.',
      fields: {
        strength: "Points for strength, which gives a warrior's damage.",
        dexterity: "Points for dexterity, which gives a hunter's damage and dodges.",
        intelligence: "Points for intelligence, which gives a mage's damage.",
        endurance: 'Points for endurance, which gives life.',
        luck: 'Points for luck, which raises blows and the chance to strike first.',
      },
      example: { strength: 3, luck: 1 },
    },
    LedgerLine: {
      about: "A change of a hero's gold.",
      fields: {
        kind: 'What changed it.',
        match: "The fight's id. For an allowance it is unique, but names no match.",
        at: 'When it happened.',
        opponent: ["The other hero. For an allowance it has the hero's own id.", 'Opponent'],
        result: 'How it went for this hero. An allowance counts as a draw.',
        goldChange: 'The gold won, or lost if it is negative.',
        expChange: 'The experience gained.',
        gold: "The hero's gold afterwards.",
      },
      example: {
        kind: 'fight',
        match: MATCH_ID,
        at: TIME,
        opponent: RIVAL,
        result: 'win',
        goldChange: 40,
        expChange: 6,
        gold: 540,
      },
    },
    Opponent: { about: 'A hero in a ledger.', fields: heroFields },
    View: {
      about: 'A fight, as it ended.',
      fields: {
        heroes: ["The setup's `hero`, then its `opponent`.", 'Fighter[]'],
        blows: 'How many blows were struck.',
        spoils: ['What the winner gained; null after a draw.', 'Spoils'],
      },
      example: {
        heroes: [
          { ...WARRIOR, startingLife: 80, life: 12 },
          { ...WARRIOR, ...RIVAL, startingLife: 80, life: 0 },
        ],
        blows: 11,
        spoils: SPOILS,
      },
    },
    Fighter: {
      about: 'A hero in a fight.',
      fields: {
        ...heroFields,
        startingLife: 'The life that it began with.',
        life: 'Its life at the end.',
      },
    },
    Spoils: { about: 'What a fight was worth.', fields: spoilsFields },
    Event: {
      about: 'Something that happened in a fight.',
      fields: { attacker: `Who struck: ${SIDE}` },
      variants: {
        'fight-began': {
          about: 'The fight began.',
          fields: { first: `Who strikes first: ${SIDE}` },
        },
        'blow-struck': {
          about: 'A blow landed.',
          fields: {
            damage: 'The life that it took.',
            shielded: "Whether a warrior's defence halved it.",
            lifeLeft: "The defender's life afterwards.",
          },
        },
        'blow-dodged': { about: 'A hunter dodged a blow.' },
        'fight-won': { about: 'A hero won.', fields: spoilsFields },
        'level-gained': {
          about: 'The winner gained a level.',
          fields: {
            hero: `Who gained it: ${SIDE}`,
            level: 'The new level.',
            points: 'The points that it gave.',
          },
        },
        'fight-drawn': { about: 'Both heroes still stand after the last blow.' },
      },
      example: { type: 'fight-won', ...SPOILS },
    },
    Statistics: {
      about: 'How the classes fare against one another.',
      fields: {
        classes: ['The record of each class.', 'ClassRecords'],
        pairings: ['The record of each pair of classes.', 'Pairing[]'],
      },
      example: {
        classes: {
          warrior: { wins: 3, losses: 1, rate: 0.75 },
          hunter: { wins: 1, losses: 3, rate: 0.25 },
          mage: { wins: 0, losses: 0, rate: null },
        },
        pairings: [{ classes: ['warrior', 'hunter'], wins: [3, 1], rates: [0.75, 0.25] }],
      },
    },
    ClassRecords: {
      about: 'Wins and losses, by class.',
      entries: { key: 'class', value: ["This class's record.", 'ClassRecord'] },
    },
    ClassRecord: {
      about: 'The record of a class.',
      fields: {
        wins: 'The fights that it has won.',
        losses: 'The fights that it has lost.',
        rate: 'The share that it has won, from 0 to 1; null before any fight.',
      },
    },
    Pairing: {
      about: 'The fights between two classes.',
      fields: {
        classes: ['The two classes.', 'Class[]'],
        wins: 'The wins of each, in the same order.',
        rates: 'The share that each has won; null before any fight.',
      },
    },
    Catalog: {
      about: 'The classes, and the numbers of the game.',
      fields: {
        classes: ['The classes.', 'CatalogClass[]'],
        stats: ['The names of the stats.', 'Stat[]'],
        startingExp: "A new hero's experience.",
        startingGold: "A new hero's gold.",
        allowance: 'The gold of an allowance.',
        pointsPerLevel: 'The points that a level gives.',
        limits: ['Where stats stop counting.', 'Limits'],
      },
    },
    CatalogClass: {
      about: 'What a class begins with.',
      fields: {
        id: ['Its id.', 'Class'],
        name: 'Its name, in English.',
        weapon: 'Its weapon.',
        stats: ["A new hero's stats.", 'Stats'],
        lifePerEndurance: 'The life that each point of endurance gives.',
        mainStat: ['The stat that gives its damage.', 'Stat'],
        damagePerPoint: 'The damage that each point of that stat gives.',
        defence: 'How it defends itself.',
      },
    },
    Limits: {
      about: 'The limits of stats.',
      fields: { luck: 'The most luck.', dodgePercent: 'The highest percentage of dodges.' },
    },
  },
};
