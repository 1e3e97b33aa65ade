import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { CRYPT, CRYPT_ENTITIES } from '../../../games/dungeon/crypt.ts';
import { DEFAULT_ENTITIES, entitySetSchema } from '../../../games/dungeon/entities.ts';
import { buildDungeon } from '../../../games/dungeon/map.ts';
import { mapSchema } from '../../../games/dungeon/schemas.ts';
import { parseInput } from '../../../core/engine/validation/parse-input.ts';

function build(rooms, more = {}) {
  const map = parseInput(mapSchema, { start: 'a', exit: 'b', rooms, ...more });
  return buildDungeon(map, map.entities ?? DEFAULT_ENTITIES);
}

const A = { id: 'a', doors: ['b'] };
const B = { id: 'b' };
const doorsOf = ({ rooms }) =>
  rooms.map(({ id, doors }) => `${id}:${doors.map(([to]) => to).join('')}`);

describe('a map', () => {
  test('has doors that work both ways, listed on either side or both', () => {
    const rooms = [
      { id: 'a', doors: ['b', 'b'] },
      { id: 'b', doors: ['a'] },
      { id: 'c', doors: ['a', 'b'] },
    ];
    expect(doorsOf(build(rooms))).toEqual(['a:bc', 'b:ac', 'c:ab']);
  });

  test('takes 7 and "7" for one room', () => {
    const dungeon = build([{ id: 7, doors: ['8'] }, { id: 8 }], { start: '7', exit: 8 });
    expect(dungeon.shortestRoute).toEqual(['7', '8']);
  });

  test('counts a room beyond the exit as reachable', () => {
    expect(build([A, { id: 'b', doors: ['c'] }, { id: 'c' }]).rooms).toHaveLength(3);
  });

  test('gives the shortest route, not the first one found', () => {
    const rooms = [
      { id: 'a', doors: ['x', 'z'] },
      { id: 'x', doors: ['y'] },
      { id: 'y', doors: ['b'] },
      { id: 'z', doors: ['b'] },
      B,
    ];
    expect(build(rooms).shortestRoute).toEqual(['a', 'z', 'b']);
  });

  test('takes rarities and monsters in any case, with stray spaces', () => {
    const { rooms } = build([
      { ...A, chest: ' Rare ' },
      { ...B, monster: 'ORC ' },
    ]);
    expect(rooms.map(({ holds }) => holds)).toMatchObject([{ rarity: 'rare' }, { name: 'orc' }]);
  });

  test('takes __proto__ and constructor as ordinary ids and monster types', () => {
    const entities = JSON.parse(
      '{"monsters": {"__proto__": {"strength": {"min": 1, "max": 1}, "weaken": 1}}}',
    );
    const rooms = [
      { id: '__proto__', doors: ['constructor'], monster: '__proto__' },
      { id: 'constructor' },
    ];
    const dungeon = build(rooms, { start: '__proto__', exit: 'constructor', entities });
    expect(dungeon.rooms[0]).toMatchObject({ id: '__proto__', holds: { name: '__proto__' } });
  });

  const hub = ['b', 'c', 'd', 'e', 'f'].map((id) => ({ id, doors: ['a'] }));
  test.each([
    ['a repeated id', [A, B, { id: 'a' }], {}, 'rooms[2].id: Room "a" repeats the id of rooms[0].'],
    [
      'a door to nowhere',
      [{ id: 'a', doors: ['b', 'x'] }, B],
      {},
      'Room "a" has a door to "x", which is not a room.',
    ],
    ['a door to itself', [{ id: 'a', doors: ['b', 'a'] }, B], {}, 'Room "a" has a door to itself.'],
    [
      'a fifth door, listed on the far side',
      [{ id: 'a' }, ...hub],
      {},
      'Room "a" has 5 doors, to "b", "c", "d", "e", "f"',
    ],
    [
      'an unknown monster',
      [A, { ...B, monster: 'toString' }],
      {},
      'Room "b" holds an unknown monster, "toString"',
    ],
    [
      'an unknown rarity',
      [A, { ...B, chest: 'epic' }],
      {},
      'Room "b" holds an unknown chest, "epic"; known: "common", "rare", "legendary".',
    ],
    [
      'a chest and a monster',
      [A, { ...B, chest: 'rare', monster: 'rat' }],
      {},
      'Room "b" holds both',
    ],
    [
      'a room without doors',
      [A, B, { id: 'c' }],
      {},
      'Room "c" cannot be reached from the start, "a": it has no door.',
    ],
    [
      'an exit out of reach',
      [{ id: 'a', doors: ['c'] }, B, { id: 'c' }],
      {},
      'The exit, room "b", cannot be reached',
    ],
    ['a start that is the exit', [A, B], { exit: 'a' }, 'The start, room "a", is also the exit.'],
    ['a start that is no room', [A, B], { start: 'x' }, 'The start, "x", is not a room.'],
    ['a single room', [B], {}, 'rooms: Must have at least 2 items.'],
    [
      'an id of 66 bytes',
      [A, B, { id: '界'.repeat(22) }],
      {},
      "rooms[2].id: A room's id must be at most 64 bytes",
    ],
    [
      'an id with a line break',
      [A, B, { id: 'c\nd' }],
      {},
      'rooms[2].id: Must not hold control characters.',
    ],
    [
      'a fractional id',
      [A, B, { id: 1.5 }],
      {},
      'rooms[2].id: Must be a string, or a whole number, but is 1.5.',
    ],
  ])('is refused for %s', (_, rooms, more, message) => {
    expect(() => build(rooms, more)).toThrow(message);
  });

  test('reports several faults at once', () => {
    const rooms = [{ id: 'a', doors: ['a', 'x'], monster: 'yeti' }, B];
    const paths = ['rooms[0].doors[0]', 'rooms[0].doors[1]', 'rooms[0].monster', 'rooms[1]'];
    expect(() => build(rooms)).toThrow(
      expect.objectContaining({ faults: paths.map((path) => expect.objectContaining({ path })) }),
    );
  });
});

describe('an entity set', () => {
  const monster = (max, weaken, min = 0) => ({
    monsters: { imp: { strength: { min, max }, weaken } },
  });

  test('keeps the default for whatever it leaves out', () => {
    expect(parseInput(entitySetSchema, { die: null })).toEqual(DEFAULT_ENTITIES);
  });

  test('replaces the default monsters whole, and allows a fight of 1,000 rounds', () => {
    expect(Object.keys(parseInput(entitySetSchema, monster(2000, 2)).monsters)).toEqual(['imp']);
  });

  test.each([
    [{ die: { min: -1, max: 6 } }, 'die.min: Must be at least 0.'],
    [{ die: { min: 7, max: 6 } }, 'die: `min` must not be above `max`.'],
    [monster(5, 0), 'monsters.imp.weaken: Must be at least 1.'],
    [monster(5, 1, -1), 'monsters.imp.strength.min: Must be at least 0.'],
    [monster(2001, 2), 'monsters.imp: `strength.max / weaken` must be at most 1000'],
    [{ monsters: [] }, 'monsters: Must be an object, but is a list.'],
    [{ chests: { epic: { min: 1 } } }, 'chests.epic.max: Is required.'],
  ])('%j is refused', (entities, message) => {
    expect(() => parseInput(entitySetSchema, entities)).toThrow(message);
  });
});

test('the crypt has 30 rooms, and its shortest way out takes 6 moves', () => {
  const { rooms, shortestRoute } = buildDungeon(parseInput(mapSchema, CRYPT), CRYPT_ENTITIES);
  expect(rooms).toHaveLength(30);
  expect(shortestRoute).toEqual([
    'gate',
    'porch',
    'nave',
    'crossing',
    'undercroft',
    'great-stair',
    'daylight',
  ]);
});

test('the crypt never changes, since runs in progress read their rooms from it by number', () => {
  const { rooms } = buildDungeon(CRYPT, CRYPT_ENTITIES);
  expect(createHash('sha256').update(JSON.stringify(rooms)).digest('hex')).toBe(
    'fd35cbcae86c480a28d09bcd2436e15bff71c16324a28608f9ffc26f9fa5074c',
  );
});
