import * as z from 'zod/mini';
import {
  described,
  lenient,
  listOf,
  named,
  nameSchema,
  printableText,
  referenceSchema,
} from 'turnkeep/kit';
import { event, flag, int, list, optional, text, time } from '../shared/fields.ts';
import { entitySetSchema } from './entities.ts';

export const MAX_ROOMS = 50_000;
export const MAX_DOORS = 4;
export const MAX_ROOM_ID_BYTES = 64;
export const MAX_MAP_BYTES = 4 * 1024 * 1024;

const encoder = new TextEncoder();

const textIdSchema = printableText.check(
  z.minLength(1),
  z.refine(
    // No UTF-16 unit takes over three bytes, so most ids need no encoding.
    (id) => id.length * 3 <= MAX_ROOM_ID_BYTES || encoder.encode(id).length <= MAX_ROOM_ID_BYTES,
    `A room's id must be at most ${MAX_ROOM_ID_BYTES} bytes of UTF-8.`,
  ),
);

/** `7` and `"7"` are one room. */
const roomIdSchema = z.pipe(
  z.pipe(z.union([textIdSchema, z.int()]), z.transform(String)),
  z.string(),
);

// The map's own check knows the rarities and monsters, and can name the room when one is unknown.
const entityNameSchema = z.string().check(z.maxLength(100));

const roomPlanSchema = named(
  'Room',
  'A room. It holds a chest, a monster or neither.',
  z.strictObject({
    id: described(
      roomIdSchema,
      'An integer, or up to 64 bytes of text. It always comes back as text.',
    ),
    doors: optional(
      z.array(roomIdSchema),
      'The ids of rooms next to it. A door goes both ways, and a room has one to four.',
    ),
    chest: optional(entityNameSchema, 'The rarity of its chest, from the entity set.'),
    monster: optional(entityNameSchema, 'The type of its monster, from the entity set.'),
  }),
);

export const MAP_ID = "The map's id, or `crypt` for the built-in one.";
export const START = 'The id of the room in which a run begins.';
export const EXIT = 'The id of the room that ends it.';

export const EXAMPLE_PLAN = {
  name: 'Well',
  start: 'top',
  exit: 'bottom',
  rooms: [
    { id: 'top', doors: ['bottom'] },
    { id: 'bottom', chest: 'rare' },
  ],
};
export const EXAMPLE_SUMMARY = {
  id: '8a3d61f4e0b7492c9d15c6a2f7e04b58',
  name: 'Well',
  roomCount: 2,
  builtIn: false,
  createdAt: '2026-03-14T09:26:53.589Z',
};

export const mapSchema = named(
  'MapPlan',
  'A map to upload.',
  lenient(
    z.strictObject({
      name: optional(nameSchema, "The map's name."),
      entities: optional(
        z.union([referenceSchema, entitySetSchema]),
        "An entity set or the id of one; by default the catalog's.",
      ),
      start: described(roomIdSchema, START),
      exit: described(roomIdSchema, EXIT),
      rooms: described(
        listOf(roomPlanSchema, 2, MAX_ROOMS),
        'Every room. Each must be reachable from the start.',
      ),
    }),
  ),
  EXAMPLE_PLAN,
);

export const setupSchema = named(
  'Setup',
  'Where a run takes place.',
  lenient(z.strictObject({ map: described(referenceSchema, MAP_ID) })),
  { map: 'crypt' },
);

export const moveSchema = named(
  'Move',
  'A step through a door.',
  z.strictObject({
    type: described(z.literal('go'), 'The only move.'),
    room: described(roomIdSchema, "The `room` of one of the view's `doors`."),
  }),
  { type: 'go', room: 'porch' },
);

const doorSchema = named(
  'Door',
  'A way out of a room.',
  z.object({
    room: text('The id of the room behind it.'),
    visited: flag('Whether the run has been there.'),
  }),
);

export const viewSchema = named(
  'View',
  'A run as it stands. It never tells what lies behind a door.',
  z.object({
    player: text("The player's name."),
    map: text("The map's id."),
    room: text('The id of the room that the player is in.'),
    score: int('The points so far.'),
    moves: int('The moves so far.'),
    doors: list(doorSchema, 'The ways out of this room.'),
  }),
  {
    player: 'Ada',
    map: 'crypt',
    room: 'gate',
    score: 0,
    moves: 0,
    doors: [{ room: 'porch', visited: false }],
  },
);

const monster = text("The monster's type.");
const points = int('The points that it was worth.');
const score = int('The score afterwards.');

export const eventSchema = named(
  'Event',
  'Something that happened in a run.',
  z.discriminatedUnion('type', [
    event('room-entered', 'The player came into a room.', {
      room: text("The room's id."),
      doors: list(z.string(), 'The ids of the rooms next to it.'),
      visit: described(
        z.enum(['start', 'first', 'again']),
        'Whether the run starts here, comes for the first time, or returns.',
      ),
    }),
    event('chest-opened', 'The player opened a chest. A trap has negative points.', {
      rarity: text("The chest's rarity."),
      points,
      score,
    }),
    event('monster-met', 'A fight began.', { monster, strength: int('Its rolled strength.') }),
    event('round-fought', 'The player rolled against a monster.', {
      round: int('The number of the round.'),
      roll: int('What the die showed.'),
      strength: int('The strength that the roll had to beat.'),
      won: flag('Whether it did.'),
      strengthLeft: int("The monster's strength afterwards."),
    }),
    event('monster-defeated', 'The player won a fight.', { monster, points, score }),
    event('exit-reached', 'The run is over.', { score, moves: int('The moves that it took.') }),
  ]),
  {
    type: 'room-entered',
    room: 'gate',
    doors: ['porch'],
    visit: 'start',
    text: 'Ada starts in room gate.',
  },
);

export const mapSummarySchema = named(
  'MapSummary',
  'A map, without its rooms.',
  z.object({
    id: text("The map's id, for a match's setup."),
    name: text("The map's name."),
    roomCount: int('How many rooms it has.'),
    builtIn: flag('Whether it comes with the game.'),
    createdAt: z.optional(
      time('When it was uploaded. Missing if it is built in, or an earlier release stored it.'),
    ),
  }),
  EXAMPLE_SUMMARY,
);

const limitsSchema = named(
  'Limits',
  'The limits of a map.',
  z.object({
    rooms: int('The most rooms.'),
    doors: int('The most doors of a room.'),
    roomIdBytes: int("The longest room's id, in bytes of UTF-8."),
    mapBytes: int('The largest upload, in bytes.'),
  }),
);

export const catalogSchema = named(
  'Catalog',
  'The built-in maps, and what a map may hold.',
  z.object({
    entities: described(entitySetSchema, 'The set that a map has unless it names another.'),
    maps: list(mapSummarySchema, 'The built-in maps.'),
    limits: described(limitsSchema, 'The limits of an uploaded map.'),
  }),
);

export type MapSummary = z.infer<typeof mapSummarySchema>;
export type Catalog = z.infer<typeof catalogSchema>;
export type RoomPlan = z.infer<typeof roomPlanSchema>;
export type MapPlan = z.infer<typeof mapSchema>;
export type DungeonMove = z.infer<typeof moveSchema>;
export type DungeonView = z.infer<typeof viewSchema>;
export type ShownEvent = z.infer<typeof eventSchema>;
