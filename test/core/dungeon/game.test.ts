import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CRYPT, CRYPT_ENTITIES } from '../../../games/dungeon/crypt.ts';
import { DEFAULT_ENTITIES } from '../../../games/dungeon/entities.ts';
import dungeon from '../../../games/dungeon/game.ts';
import { buildDungeon } from '../../../games/dungeon/map.ts';
import { parseRoomKey } from '../../../games/dungeon/room.ts';
import { hasVisited, withVisit } from '../../../games/dungeon/visited.ts';
import { checkGame } from '../../../core/testing/index.ts';
import { go, gridMap } from '../../support/maps.ts';
import { scriptedDice } from '../../support/scripted-dice.ts';

function tableOf(map, entities = DEFAULT_ENTITIES) {
  const { rooms } = buildDungeon(map, entities);
  const input = { player: 'Ada', map: 'map', layout: 'layout', start: rooms[0] };
  return {
    input,
    seats: [{ player: 'ada', name: 'Ada' }],
    loadFixed: (key) => rooms[parseRoomKey(key).number],
  };
}

/** Walks a corridor a - b - c, whose end is the exit. */
function walk({ holds = {}, entities = {}, rolls = [], route = [] }) {
  const rooms = [{ id: 'a', doors: ['b'] }, { id: 'b', doors: ['c'] }, { id: 'c' }].map((room) => ({
    ...room,
    ...holds[room.id],
  }));
  const table = tableOf({ start: 'a', exit: 'c', rooms }, { ...DEFAULT_ENTITIES, ...entities });
  const dice = scriptedDice(...rolls);
  let { state, events } = dungeon.start(table.input, { dice, now: 0, fixed: [] });
  for (const move of route.map(go)) {
    const fixed = dungeon.needs(state, move).map(table.loadFixed);
    const step = dungeon.apply(state, 0, move, { dice, now: 0, fixed });
    [state, events] = [step.state, [...events, ...step.events]];
  }
  expect(dice.unused).toBe(0);
  const view = dungeon.view(state, 0);
  const shown = events.flatMap((event) => dungeon.show(event, 0));
  const story = (language) => shown.map((event) => dungeon.narrators[language](event, view));
  return { view, shown, story, outcome: dungeon.outcome(state) };
}

const TRAPS = { chests: { ...DEFAULT_ENTITIES.chests, common: { min: -30, max: -1 } } };

describe('a run', () => {
  test('starts with a score of 0, and never shows what an unvisited room holds', () => {
    const { view, shown } = walk({ holds: { b: { monster: 'dragon' } } });
    expect(view).toMatchObject({ room: 'a', score: 0, moves: 0 });
    expect(view.doors).toEqual([{ room: 'b', visited: false }]);
    expect(JSON.stringify([view, shown])).not.toContain('dragon');
  });

  test('resolves what the start and the exit hold', () => {
    const holds = { a: { chest: 'common' }, c: { chest: 'legendary' } };
    expect(walk({ holds, rolls: [5, 120], route: ['b', 'c'] }).outcome).toEqual({
      reason: 'exit',
      winner: { side: 0, name: 'Ada' },
      score: 125,
      ranks: [1],
    });
  });

  test('finds a room empty the second time', () => {
    const holds = { a: { chest: 'rare' }, b: { chest: 'rare' } };
    const { view, outcome } = walk({ holds, rolls: [20, 50], route: ['b', 'a', 'b'] });
    expect(view).toMatchObject({ score: 70, moves: 3 });
    expect(view.doors).toEqual([
      { room: 'a', visited: true },
      { room: 'c', visited: false },
    ]);
    expect(outcome).toBeNull();
  });

  test('loses points to a trap, but never goes below 0', () => {
    const holds = { a: { chest: 'rare' }, b: { chest: 'common' } };
    expect(walk({ holds, entities: TRAPS, rolls: [25, -10], route: ['b'] }).view.score).toBe(15);
    expect(walk({ holds, entities: TRAPS, rolls: [25, -30], route: ['b'] }).view.score).toBe(0);
  });

  test('is refused a room with no door to it, and told where the doors lead', () => {
    expect(() => walk({ route: ['c'] })).toThrow(
      'Room "a" has no door to "c"; its doors lead to "b".',
    );
  });
});

describe('a fight', () => {
  const holds = { a: { monster: 'goblin' } };

  test('is won by a roll above the strength; an equal roll only weakens the monster', () => {
    expect(walk({ holds, rolls: [30, 30, 3, 21] }).story('en')).toEqual([
      'Ada starts in room a.',
      'A goblin of strength 30 attacks.',
      'Round 1: Ada rolls 30 against 30 and wears it down to 25.',
      'Round 2: Ada rolls 3 against 25 and wears it down to 20.',
      'Round 3: Ada rolls 21 against 20 and wins.',
      'Ada defeats the goblin: 20 points.',
    ]);
  });

  test('pays the starting strength when the set says so', () => {
    const entities = { reward: 'starting' };
    expect(walk({ holds, entities, rolls: [30, 1, 1, 99] }).view.score).toBe(30);
  });

  test('weakens a monster to 0 and no further, so the lowest roll wins in the end', () => {
    const { shown } = walk({ holds: { a: { monster: 'rat' } }, rolls: [5, 1, 1, 1, 1] });
    expect(shown.slice(-3)).toMatchObject([
      { strength: 1, strengthLeft: 0 },
      { won: true },
      { points: 0 },
    ]);
  });
});

test.each([
  [21, '21 очко'],
  [22, '22 очка'],
  [25, '25 очков'],
  [111, '111 очков'],
])('Russian declines %i points', (points, words) => {
  const holds = { a: { chest: points > 50 ? 'legendary' : 'rare' } };
  expect(walk({ holds, rolls: [points] }).story('ru')[1]).toContain(`сундук: ${words}.`);
});

test('the visited rooms are exactly those entered', () => {
  const room = fc.nat(300);
  const property = fc.property(fc.array(room), room, (entered, asked) => {
    const visited = entered.reduce((sofar, next) => withVisit(sofar, next), '');
    for (const next of [...entered, asked])
      expect(hasVisited(visited, next)).toBe(entered.includes(next));
  });
  fc.assert(property, { seed: 1 });
});

const arrangements = [
  tableOf(CRYPT, CRYPT_ENTITIES),
  ...[2, 5, 12, 40].map((rooms) => tableOf(gridMap(rooms))),
];

test('the dungeon keeps the laws of every game', async () => {
  await expect(
    checkGame(dungeon, { arrangements, listsEveryMove: true, maxMoves: 10_000 }),
  ).resolves.toBeUndefined();
});
