import type { MonsterType, Range, Reward } from './entities.ts';

export interface Chest {
  kind: 'chest';
  rarity: string;
  points: Range;
}

export interface Monster extends MonsterType {
  kind: 'monster';
  name: string;
  die: Range;
  reward: Reward;
}

/** The room behind a door: its id, and its number, which locates its page and its visited bit. */
export type Door = readonly [id: string, number: number];

/** A room carries all the numbers that resolve it, so a move needs no entity set. */
export interface Room {
  id: string;
  doors: Door[];
  holds?: Chest | Monster;
  isExit?: true;
}

/** Names a room among all maps. `layout` names one map's rooms, which never change. */
export function makeRoomKey(layout: string, number: number): string {
  return `${layout}/${number}`;
}

export function parseRoomKey(key: string): { layout: string; number: number } {
  const slash = key.lastIndexOf('/');
  return { layout: key.slice(0, slash), number: Number(key.slice(slash + 1)) };
}
