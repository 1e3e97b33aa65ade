// The course of each passage, in cells. Rooms that did not land side by side are joined by a
// tunnel. It keeps to the gaps between cells, where no room is or ever will be.
import { keyOf, type Cell, type Room } from './plan.ts';

export interface Corridor {
  ends: [Room, Room];
  /** Empty for a straight way to the room next door. */
  bends: Cell[];
}

/** How far from the middle of a gap a tunnel may run, so that two in one gap do not seem to join. */
const LANES = [0, 0.08, -0.08];

export function corridorsOf(passages: [Room, Room][]): Corridor[] {
  const taken = new Set<string>();
  return passages.map((ends) => {
    const [from, to] = ends;
    if (Math.abs(from.x - to.x) + Math.abs(from.y - to.y) === 1) return { ends, bends: [] };

    const corners = cornersBetween(from, to);
    const lanes = LANES.map((lane) => corners.map(({ x, y }) => ({ x: x + lane, y: y + lane })));
    const clashes = (bends: Cell[]): number => bends.filter((at) => taken.has(keyOf(at))).length;
    const bends = lanes.reduce((best, lane) => (clashes(lane) < clashes(best) ? lane : best));
    for (const bend of bends) taken.add(keyOf(bend));
    return { ends, bends };
  });
}

/** Every corner of a cell that the tunnel passes: along a row's edge, then along a column's. */
function cornersBetween(from: Cell, to: Cell): Cell[] {
  const columns = edgesBetween(from.x, to.x);
  const [row = 0, ...furtherRows] = edgesBetween(from.y, to.y);
  const column = columns.at(-1) ?? 0;
  return [...columns.map((x) => ({ x, y: row })), ...furtherRows.map((y) => ({ x: column, y }))];
}

/** Two cells in line have no edge between them, so the tunnel takes the one beside both. */
function edgesBetween(from: number, to: number): number[] {
  if (from === to) return [from + 0.5];
  const step = Math.sign(to - from);
  return Array.from({ length: Math.abs(to - from) }, (_, index) => from + step * (index + 0.5));
}
