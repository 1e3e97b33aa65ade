/**
 * The rooms that a run has entered: a bit a room, six to a character, ending at the last set bit.
 * It is plain JSON, and deflates to about its size in bits.
 */
export type Visited = string;

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const BITS = 6;

export const NOTHING_VISITED: Visited = '';

export function hasVisited(visited: Visited, room: number): boolean {
  return (digitAt(visited, Math.floor(room / BITS)) & (1 << (room % BITS))) !== 0;
}

export function withVisit(visited: Visited, room: number): Visited {
  const place = Math.floor(room / BITS);
  const digit = DIGITS.charAt(digitAt(visited, place) | (1 << (room % BITS)));
  return visited.slice(0, place).padEnd(place, DIGITS.charAt(0)) + digit + visited.slice(place + 1);
}

function digitAt(visited: Visited, place: number): number {
  return place < visited.length ? DIGITS.indexOf(visited.charAt(place)) : 0;
}
