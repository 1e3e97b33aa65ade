// A room has at most four doors, so each can have an arrow key of its own, wherever it leads.
import { sumOf } from 'turnkeep/kit';
import { HEADINGS, type Cell, type Plan, type Room } from './plan.ts';

type Arrow = keyof typeof HEADINGS;

export interface Door {
  room: Room;
  key: Arrow;
}

export const ARROW_SIGNS: Record<Arrow, string> = {
  ArrowRight: '→',
  ArrowDown: '↓',
  ArrowUp: '↑',
  ArrowLeft: '←',
};

export function isDoorKey(key: string): boolean {
  return key in ARROW_SIGNS || /^[1-4]$/.test(key);
}

/** Of all the ways to share the keys out, the one in which they point best at their rooms. */
export function doorsTo(open: string[], { here, rooms }: Plan): Door[] {
  if (!here) return [];
  const fitOfAll = (doors: Door[]): number => sumOf(doors, (door) => fitOf(door, here));
  const ways = waysToShare(
    Object.keys(HEADINGS) as Arrow[],
    open.flatMap((id) => rooms.get(id) ?? []),
  );
  return ways.sort((one, other) => fitOfAll(other) - fitOfAll(one))[0] ?? [];
}

function waysToShare(keys: Arrow[], [room, ...others]: Room[]): Door[][] {
  if (!room) return [[]];
  return keys.flatMap((key, index) =>
    waysToShare(keys.toSpliced(index, 1), others).map((doors) => [{ room, key }, ...doors]),
  );
}

/** Near rooms count for much more, so that the room next door always gets the key that points at it. */
function fitOf({ room, key }: Door, here: Cell): number {
  const [x, y] = [room.x - here.x, room.y - here.y];
  return (x * HEADINGS[key].x + y * HEADINGS[key].y) / Math.hypot(x, y) ** 4;
}
