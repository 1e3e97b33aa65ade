import type { Dice } from '../engine/dice.ts';
import type { Game, Step } from '../engine/game.ts';
import { itemAt } from '../engine/lists.ts';
import { illegalMove } from '../engine/rule-error.ts';
import { quote } from '../engine/text.ts';
import { encounter, unfoldFight, type Fight } from './encounters.ts';
import { narrateInEnglish } from './narration-en.ts';
import { narrateInRussian } from './narration-ru.ts';
import { makeRoomKey, type Door, type Room } from './room.ts';
import {
  moveSchema,
  shownSchema,
  viewSchema,
  type DungeonMove,
  type DungeonShown,
  type DungeonView,
} from './schemas.ts';
import { hasVisited, NOTHING_VISITED, withVisit, type Visited } from './visited.ts';

export interface DungeonInput {
  player: string;
  map: string;
  layout: string;
  start: Room;
}

/** Holds nothing that grows with the map but one bit a room. */
export interface Run {
  player: string;
  map: string;
  layout: string;
  room: string;
  doors: Door[];
  visited: Visited;
  score: number;
  moves: number;
  escaped: boolean;
}

type DungeonEvent = DungeonShown | Fight;

export interface DungeonTypes {
  input: DungeonInput;
  entrant: never;
  fixed: Room;
  state: Run;
  move: DungeonMove;
  event: DungeonEvent;
  shown: DungeonShown;
  view: DungeonView;
}

export const dungeon: Game<DungeonTypes> = {
  name: 'dungeon',
  rulesVersion: 1,
  schemas: { move: moveSchema, shown: shownSchema, view: viewSchema },

  start({ player, map, layout, start }, { dice }) {
    const outside: Run = {
      player,
      map,
      layout,
      room: start.id,
      doors: [],
      visited: NOTHING_VISITED,
      score: 0,
      moves: 0,
      escaped: false,
    };
    return enter(outside, start, 0, dice);
  },

  needs(run, move) {
    const door = doorTo(run, move.room);
    return door ? [makeRoomKey(run.layout, door[1])] : [];
  },

  apply(run, _seat, move, { dice, fixed }) {
    const door = doorTo(run, move.room);
    if (!door) {
      const doors = run.doors.map(([id]) => quote(id)).join(', ');
      const message = `Room ${quote(run.room)} has no door to ${quote(move.room)}; its doors lead to ${doors}.`;
      throw illegalMove('no-such-door', message);
    }
    const room = itemAt(fixed, 0);
    // A replay brings its own rooms, and could otherwise pass with a move to any other door.
    if (room.id !== move.room)
      throw new Error(
        `The move is to ${quote(move.room)}, but the room given is ${quote(room.id)}.`,
      );
    return enter(run, room, door[1], dice);
  },

  toAct: () => [0],
  legalMoves: (run) => run.doors.map(([room]) => ({ type: 'go', room })),

  outcome: ({ escaped, player, score }) =>
    escaped ? { reason: 'exit', winner: { side: 0, name: player }, score } : null,

  view: ({ player, map, room, score, moves, doors, visited }) => ({
    player,
    map,
    room,
    score,
    moves,
    doors: doors.map(([id, number]) => ({ room: id, visited: hasVisited(visited, number) })),
  }),

  show: (event) => (event.type === 'fight' ? unfoldFight(event) : [event]),
  narrators: { en: narrateInEnglish, ru: narrateInRussian },
};

function doorTo(run: Run, room: string): Door | undefined {
  return run.doors.find(([id]) => id === room);
}

function enter(run: Run, room: Room, number: number, dice: Dice): Step<Run, DungeonEvent> {
  const isNew = !hasVisited(run.visited, number);
  const visit = run.visited === NOTHING_VISITED ? 'start' : isNew ? 'first' : 'again';
  const moves = visit === 'start' ? 0 : run.moves + 1;
  const events: DungeonEvent[] = [
    { type: 'room-entered', room: room.id, doors: room.doors.map(([id]) => id), visit },
  ];
  const found = isNew && room.holds ? encounter(room.holds, run.score, dice) : undefined;
  const score = found?.score ?? run.score;
  if (found) events.push(found);
  if (room.isExit) events.push({ type: 'exit-reached', score, moves });
  const visited = isNew ? withVisit(run.visited, number) : run.visited;
  const escaped = room.isExit ?? false;
  const { player, map, layout } = run;
  const { id, doors } = room;
  return {
    state: { player, map, layout, room: id, doors, visited, score, moves, escaped },
    events,
  };
}
