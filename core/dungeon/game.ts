import { defineBuiltInGame, type BuiltInRules } from '../engine/built-in.ts';
import { BALANCE_1, type Balance } from './balance.ts';
import { catalogOf } from './catalog.ts';
import { unfoldFight } from './encounters.ts';
import { narrateInEnglish } from './narrate-english.ts';
import { narrateInRussian } from './narrate-russian.ts';
import { makeRoomKey, type Room } from './room.ts';
import { doorTo, go, startRun, type DungeonEvent, type DungeonInput, type Run } from './run.ts';
import { catalogSchema, eventSchema, moveSchema, setupSchema, viewSchema } from './schemas.ts';
import { hasVisited } from './visited.ts';

const schemas = {
  setup: setupSchema,
  move: moveSchema,
  view: viewSchema,
  event: eventSchema,
  catalog: catalogSchema,
};

export interface DungeonTypes {
  schemas: typeof schemas;
  balance: Balance;
  input: DungeonInput;
  entry: never;
  fixed: Room;
  state: Run;
  event: DungeonEvent;
}

export const dungeon = defineBuiltInGame<DungeonTypes>(dungeonWith, [BALANCE_1]);

export function dungeonWith(balance: Balance): BuiltInRules<DungeonTypes> {
  return {
    name: 'dungeon',
    seats: 1,
    schemas,
    hidesNothing: true,
    start: (input, { dice }) => startRun(input, dice),
    toAct: () => [0],
    needs(run, move) {
      const door = doorTo(run, move.room);
      return door ? [makeRoomKey(run.layout, door[1])] : [];
    },
    apply: (run, _seat, move, { dice, fixed }) => go(run, move, fixed, dice),
    view: ({ player, map, room, score, moves, doors, visited }) => ({
      player,
      map,
      room,
      score,
      moves,
      doors: doors.map(([id, number]) => ({ room: id, visited: hasVisited(visited, number) })),
    }),
    legalMoves: (run) => run.doors.map(([room]) => ({ type: 'go', room })),
    outcome: ({ escaped, player, score }) =>
      escaped ? { reason: 'exit', winner: { side: 0, name: player }, score, ranks: [1] } : null,
    show: (event) => (event.type === 'fight' ? unfoldFight(event) : [event]),
    narrators: { en: narrateInEnglish, ru: narrateInRussian },
    catalog: () => catalogOf(balance),
  };
}
