// Draws up a plan from a run's events. A map has no coordinates, so each room takes a free cell
// when it is first seen, and never moves: the same events always give the same plan.
import type { MatchEvent } from './api.ts';

export interface Cell {
  x: number;
  y: number;
}

export interface Room extends Cell {
  id: string;
  contents: 'unknown' | 'nothing' | 'start' | 'chest' | 'monster' | 'exit';
}

export interface Plan {
  rooms: Map<string, Room>;
  passages: [Room, Room][];
  here: Room | undefined;
}

/** By the key that walks that way. East comes first, since screens are wide. */
export const HEADINGS = {
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowUp: { x: 0, y: -1 },
  ArrowLeft: { x: -1, y: 0 },
};

const CONTENTS: Partial<Record<MatchEvent['type'], Room['contents']>> = {
  'chest-opened': 'chest',
  'monster-met': 'monster',
  'exit-reached': 'exit',
};

/** `route` is the shortest way out, once known. It may lead through rooms that the run never saw. */
export function planOf(events: readonly MatchEvent[], route: readonly string[]): Plan {
  const plan: Plan = { rooms: new Map(), passages: [], here: undefined };
  const taken = new Set<string>();

  function roomNamed(id: string, near: Cell | undefined): Room {
    const known = plan.rooms.get(id);
    if (known) return known;
    const room: Room = {
      id,
      contents: 'unknown',
      ...(near ? freeCell(near, taken) : { x: 0, y: 0 }),
    };
    plan.rooms.set(id, room);
    taken.add(keyOf(room));
    return room;
  }

  for (const event of events) {
    if (event.type !== 'room-entered') {
      if (plan.here) plan.here.contents = CONTENTS[event.type] ?? plan.here.contents;
      continue;
    }
    const here = (plan.here = roomNamed(event.room, plan.here));
    if (here.contents !== 'unknown') continue;
    here.contents = event.visit === 'start' ? 'start' : 'nothing';
    for (const id of event.doors) {
      const neighbour = roomNamed(id, here);
      // A visited neighbour has drawn this passage already.
      if (neighbour.contents === 'unknown') plan.passages.push([here, neighbour]);
    }
  }

  let previous: Room | undefined;
  for (const id of route) {
    const room = roomNamed(id, previous);
    if (previous?.contents === 'unknown' && room.contents === 'unknown') {
      plan.passages.push([previous, room]);
    }
    previous = room;
  }
  return plan;
}

/** What each row away from the start's costs a cell, so that the plan grows wide rather than tall. */
const COST_OF_A_ROW = 1.1;

/** Of the nearest free cells, the one with the most space around it for rooms yet to be found. */
function freeCell(near: Cell, taken: ReadonlySet<string>): Cell {
  const isFree = (cell: Cell): boolean => !taken.has(keyOf(cell));
  const merit = (cell: Cell): number =>
    neighboursOf(cell).filter(isFree).length - Math.abs(cell.y) * COST_OF_A_ROW;
  const searched = new Set<string>();
  for (let ring = neighboursOf(near); ; ring = ring.flatMap(neighboursOf)) {
    ring = ring.filter((cell) => !searched.has(keyOf(cell)) && searched.add(keyOf(cell)));
    const [best] = ring.filter(isFree).sort((one, other) => merit(other) - merit(one));
    if (best) return best;
  }
}

function neighboursOf({ x, y }: Cell): Cell[] {
  return Object.values(HEADINGS).map((step) => ({ x: x + step.x, y: y + step.y }));
}

export function keyOf({ x, y }: Cell): string {
  return `${x},${y}`;
}
