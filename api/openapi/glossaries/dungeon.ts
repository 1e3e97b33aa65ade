import { DEFAULT_ENTITIES } from '../../../games/dungeon/entities.ts';
import { MAX_NAME_LENGTH } from '../../../core/engine/text.ts';
import type { Fields, GroupGlossary } from '../glossary.ts';
import { MATCH_ID, OTHER_ID, PLAYER_ID, TIME } from './examples.ts';
import { RANK } from './seating.ts';

const MAP_ID = "The map's id, or `crypt` for the built-in one.";
const ends: Fields = { min: 'The lowest value.', max: 'The highest value; not below `min`.' };

const entityFields: Fields = {
  die: ['What the player rolls against a monster.', 'DieRange'],
  chests: ['What a chest of each rarity is worth. These add to the usual three.', 'Chests'],
  monsters: [
    'The types of monster. These replace the usual rat, goblin, orc and dragon.',
    'Monsters',
  ],
  reward: ['What a win is worth.', 'Reward'],
};

const summaryFields: Fields = {
  id: "The map's id, for a match's setup.",
  name: "The map's name.",
  roomCount: 'How many rooms it has.',
  builtIn: 'Whether it comes with the game.',
};

const routeFields: Fields = {
  start: 'The id of the room in which a run begins.',
  exit: 'The id of the room that ends it.',
  rooms: ['Every room. Each must be reachable from the start.', 'Room[]'],
};

const ENTITIES = {
  ...DEFAULT_ENTITIES,
  monsters: { bat: { strength: { min: 5, max: 20 }, weaken: 2 } },
};
const SUMMARY = { id: OTHER_ID, name: 'Well', roomCount: 2, builtIn: false };
const WELL = {
  start: 'top',
  exit: 'bottom',
  rooms: [
    { id: 'top', doors: ['bottom'] },
    { id: 'bottom', chest: 'rare' },
  ],
};

export const dungeon: GroupGlossary = {
  about: 'One player walks a map to its exit, opening chests and fighting monsters.',
  operations: {
    'upload-entity-set': {
      description: 'Every field is optional. A map names the set by its id, as `entities`.',
      body: 'EntitySet',
      reply: 'StoredEntitySet',
    },
    'get-entity-set': {
      description: 'Any player who has its id may read it.',
      id: "The entity set's id.",
      reply: 'StoredEntitySet',
    },
    'upload-map': {
      description: 'A map may be up to 4 MB. A refusal lists its faults by room.',
      body: 'MapPlan',
      reply: 'MapSummary',
    },
    'list-maps': { description: "Other players' maps are not listed.", page: 'MapSummary' },
    'get-map': { description: 'Anyone who has its id may play it.', id: MAP_ID, reply: 'Map' },
    'remove-map': { description: "Only the map's owner may do this.", id: "The map's id." },
    'get-score': { description: 'The run must have reached the exit.', reply: 'Score' },
    'get-leaderboard': {
      description:
        'Each row names its match, so that anyone can verify it. Practice does not count.',
      id: MAP_ID,
      page: 'BestRun',
    },
  },
  models: {
    Setup: {
      about: 'Where a run takes place.',
      fields: { map: MAP_ID },
      example: { map: 'crypt' },
    },
    Move: {
      about: 'A step through a door.',
      fields: { type: 'The only move.', room: "The `room` of one of the view's `doors`." },
      example: { type: 'go', room: 'porch' },
    },
    View: {
      about: 'A run as it stands. It never tells what lies behind a door.',
      fields: {
        player: "The player's name.",
        map: "The map's id.",
        room: 'The id of the room that the player is in.',
        score: 'The points so far.',
        moves: 'The moves so far.',
        doors: ['The ways out of this room.', 'Door[]'],
      },
      example: {
        player: 'Ada',
        map: 'crypt',
        room: 'gate',
        score: 0,
        moves: 0,
        doors: [{ room: 'porch', visited: false }],
      },
    },
    Door: {
      about: 'A way out of a room.',
      fields: { room: 'The id of the room behind it.', visited: 'Whether the run has been there.' },
    },
    Event: {
      about: 'Something that happened in a run.',
      fields: {
        monster: "The monster's type.",
        points: 'The points that it was worth.',
        score: 'The score afterwards.',
      },
      variants: {
        'room-entered': {
          about: 'The player came into a room.',
          fields: {
            room: "The room's id.",
            doors: 'The ids of the rooms next to it.',
            visit: 'Whether the run starts here, comes for the first time, or returns.',
          },
        },
        'chest-opened': {
          about: 'The player opened a chest. A trap has negative points.',
          fields: { rarity: "The chest's rarity." },
        },
        'monster-met': { about: 'A fight began.', fields: { strength: 'Its rolled strength.' } },
        'round-fought': {
          about: 'The player rolled against a monster.',
          fields: {
            round: 'The number of the round.',
            roll: 'What the die showed.',
            strength: 'The strength that the roll had to beat.',
            won: 'Whether it did.',
            strengthLeft: "The monster's strength afterwards.",
          },
        },
        'monster-defeated': { about: 'The player won a fight.' },
        'exit-reached': { about: 'The run is over.', fields: { moves: 'The moves that it took.' } },
      },
      example: {
        type: 'room-entered',
        room: 'gate',
        doors: ['porch'],
        visit: 'start',
        text: 'Ada starts in room gate.',
      },
    },
    Catalog: {
      about: 'The built-in maps, and what a map may hold.',
      fields: {
        entities: ['The set that a map has unless it names another.', 'EntitySet'],
        maps: ['The built-in maps.', 'MapSummary[]'],
        limits: ['The limits of an uploaded map.', 'Limits'],
      },
    },
    Limits: {
      about: 'The limits of a map.',
      fields: {
        rooms: 'The most rooms.',
        doors: 'The most doors of a room.',
        roomIdBytes: "The longest room's id, in bytes of UTF-8.",
        mapBytes: 'The largest upload, in bytes.',
      },
    },
    EntitySet: {
      about: 'The die, chests and monsters of a map.',
      fields: entityFields,
      example: ENTITIES,
    },
    StoredEntitySet: {
      about: 'An entity set, with its defaults filled in.',
      fields: { id: 'The id by which a map names it.', ...entityFields },
      example: { id: OTHER_ID, ...ENTITIES },
    },
    Chests: {
      about: 'The points of each rarity: the usual three, and those that the set adds.',
      fields: {
        common: ['The points of a common chest.', 'PointsRange'],
        rare: ['The points of a rare chest.', 'PointsRange'],
        legendary: ['The points of a legendary chest.', 'PointsRange'],
      },
      entries: {
        key: 'own rarity',
        keyLength: MAX_NAME_LENGTH,
        value: [
          "A rarity of the set's own, by its name. A set names at most 1,000.",
          'PointsRange',
        ],
      },
    },
    Monsters: {
      about: 'The types of monster, by name.',
      entries: {
        key: 'monster type',
        keyLength: MAX_NAME_LENGTH,
        value: ['A type of monster, by its name. A set names at most 1,000.', 'MonsterType'],
      },
    },
    MonsterType: {
      about: 'A type of monster. `strength.max / weaken` is at most 1,000, so that a fight ends.',
      fields: {
        strength: ['What its strength is rolled from.', 'StrengthRange'],
        weaken: 'The strength that it loses with each roll that fails to beat it.',
      },
    },
    DieRange: { about: 'The faces of a die, with both ends included.', fields: ends },
    PointsRange: { about: 'Points, with both ends included. Below 0 is a trap.', fields: ends },
    StrengthRange: { about: 'Strengths, with both ends included.', fields: ends },
    Reward: { about: "A win is worth the monster's `remaining` or its `starting` strength." },
    MapPlan: {
      about: 'A map to upload.',
      fields: {
        ...routeFields,
        name: "The map's name.",
        entities: ["An entity set or the id of one; by default the catalog's.", 'EntitySet'],
      },
      example: { name: 'Well', ...WELL },
    },
    Room: {
      about: 'A room. It holds a chest, a monster or neither.',
      fields: {
        id: 'An integer, or up to 64 bytes of text. It always comes back as text.',
        doors: 'The ids of rooms next to it. A door goes both ways, and a room has one to four.',
        chest: 'The rarity of its chest, from the entity set.',
        monster: 'The type of its monster, from the entity set.',
      },
    },
    MapSummary: { about: 'A map, without its rooms.', fields: summaryFields, example: SUMMARY },
    Map: {
      about: 'A map. Only its owner is shown the rooms.',
      fields: { ...summaryFields, ...routeFields, entities: ['Its entity set.', 'EntitySet'] },
      example: { ...SUMMARY, ...WELL },
    },
    Score: {
      about: 'The result of a run.',
      fields: {
        score: 'Its points.',
        moves: 'The moves that it took.',
        shortestRoute: 'The ids of the rooms on a shortest way from the start to the exit.',
      },
      example: { score: 35, moves: 1, shortestRoute: ['top', 'bottom'] },
    },
    BestRun: {
      about: "A player's best run on a map.",
      fields: {
        player: "The player's id.",
        name: "The player's name.",
        score: 'Its points.',
        moves: 'The moves that it took.',
        match: "The match's id.",
        at: 'When it ended.',
        rank: RANK,
      },
      example: {
        player: PLAYER_ID,
        name: 'Ada',
        score: 35,
        moves: 1,
        match: MATCH_ID,
        at: TIME,
        rank: 1,
      },
    },
  },
};
