import * as z from 'zod/mini';
import { lenient, listOf, nameSchema, printableText, referenceSchema } from 'turnkeep/kit';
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

const roomPlanSchema = z.strictObject({
  id: roomIdSchema,
  doors: z.optional(z.array(roomIdSchema)),
  chest: z.optional(entityNameSchema),
  monster: z.optional(entityNameSchema),
});

export const mapSchema = lenient(
  z.strictObject({
    name: z.optional(nameSchema),
    entities: z.optional(z.union([referenceSchema, entitySetSchema])),
    start: roomIdSchema,
    exit: roomIdSchema,
    rooms: listOf(roomPlanSchema, 2, MAX_ROOMS),
  }),
);

export const setupSchema = lenient(z.strictObject({ map: referenceSchema }));

export const moveSchema = z.strictObject({ type: z.literal('go'), room: roomIdSchema });

export const viewSchema = z.object({
  player: z.string(),
  map: z.string(),
  room: z.string(),
  score: z.int(),
  moves: z.int(),
  doors: z.array(z.object({ room: z.string(), visited: z.boolean() })),
});

export const eventSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('room-entered'),
    room: z.string(),
    doors: z.array(z.string()),
    visit: z.enum(['start', 'first', 'again']),
  }),
  z.object({
    type: z.literal('chest-opened'),
    rarity: z.string(),
    points: z.int(),
    score: z.int(),
  }),
  z.object({ type: z.literal('monster-met'), monster: z.string(), strength: z.int() }),
  z.object({
    type: z.literal('round-fought'),
    round: z.int(),
    roll: z.int(),
    strength: z.int(),
    won: z.boolean(),
    strengthLeft: z.int(),
  }),
  z.object({
    type: z.literal('monster-defeated'),
    monster: z.string(),
    points: z.int(),
    score: z.int(),
  }),
  z.object({ type: z.literal('exit-reached'), score: z.int(), moves: z.int() }),
]);

export const mapSummarySchema = z.object({
  id: z.string(),
  name: z.string(),
  roomCount: z.int(),
  builtIn: z.boolean(),
});

export const catalogSchema = z.object({
  entities: entitySetSchema,
  maps: z.array(mapSummarySchema),
  limits: z.object({ rooms: z.int(), doors: z.int(), roomIdBytes: z.int(), mapBytes: z.int() }),
});

export type MapSummary = z.infer<typeof mapSummarySchema>;
export type Catalog = z.infer<typeof catalogSchema>;
export type RoomPlan = z.infer<typeof roomPlanSchema>;
export type MapPlan = z.infer<typeof mapSchema>;
export type DungeonMove = z.infer<typeof moveSchema>;
export type DungeonView = z.infer<typeof viewSchema>;
export type ShownEvent = z.infer<typeof eventSchema>;
