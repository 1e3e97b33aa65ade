import { useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { classes, Figure, formatCount, ICONS, paintOf } from 'turnkeep/ui';
import { corridorsOf, type Corridor } from './corridors.ts';
import { ARROW_SIGNS, type Door } from './doors.ts';
import type { Cell, Plan, Room } from './plan.ts';

const CELL = { width: 134, height: 114 };
const ROOM = { width: 88, height: 68 };
const MAX_LABEL_LENGTH = 12;
const ZOOM = { legible: 0.8, closest: 1.3 };

const EMBLEMS: Partial<Record<Room['contents'], string>> = {
  start: ICONS.door,
  chest: ICONS.chest,
  monster: ICONS.skull,
  exit: ICONS.stairs,
};

interface PlanDrawingProps {
  plan: Plan;
  /** Those that are open now. */
  doors: Door[];
  /** Rooms to mark as the shortest way out. */
  route: string[];
  showsWhole: boolean;
  onEnter: (room: string) => void;
}

/** A picture for the eye and the pointer; the door buttons offer the same moves to everyone. */
export function PlanDrawing({
  plan,
  doors,
  route,
  showsWhole,
  onEnter,
}: PlanDrawingProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<DOMRect>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setSize(entry?.contentRect));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  const corridors = useMemo(() => corridorsOf(plan.passages), [plan]);
  const isOnRoute = ({ ends }: Corridor): boolean => ends.every(({ id }) => route.includes(id));
  // Tunnels pass under the straight ways, and the route's tunnels over the others.
  const levelOf = (corridor: Corridor): number =>
    corridor.bends.length === 0 ? 2 : Number(isOnRoute(corridor));

  return (
    <div ref={frame} className="plan">
      <svg role="img" aria-label={`A map of ${formatCount(plan.rooms.size, 'room')} seen so far`}>
        {size && plan.here && (
          <g className="glide" style={{ transform: cameraFor(plan, plan.here, size, showsWhole) }}>
            {corridors
              .toSorted((one, other) => levelOf(one) - levelOf(other))
              .map((corridor, index) => (
                <Passage key={index} {...corridor} isOnRoute={isOnRoute(corridor)} />
              ))}
            {[...plan.rooms.values()].map((room) => (
              <RoomShape
                key={room.id}
                room={room}
                isHere={room === plan.here}
                door={doors.find((door) => door.room === room)}
                onEnter={onEnter}
              />
            ))}
            <g className="glide walker" style={{ ...paintOf(0), transform: moveTo(plan.here) }}>
              <svg x="-25" y="-48" width="50" height="60">
                <Figure look={{ headgear: 'helmet', weapon: 'sword' }} />
              </svg>
            </g>
          </g>
        )}
      </svg>
    </div>
  );
}

function Passage({ ends, bends, isOnRoute }: Corridor & { isOnRoute: boolean }): ReactNode {
  const points = [ends[0], ...bends, ends[1]].map(pointOf);
  const path = `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;
  return (
    <g className={classes('passage', bends.length > 0 && 'tunnel', isOnRoute && 'on-route')}>
      <path d={path} />
      <path d={path} />
    </g>
  );
}

function RoomShape(props: {
  room: Room;
  isHere: boolean;
  door: Door | undefined;
  onEnter: (room: string) => void;
}): ReactNode {
  const { room, isHere, door, onEnter } = props;
  const emblem = EMBLEMS[room.contents];
  const letters = Array.from(room.id);
  const label =
    letters.length > MAX_LABEL_LENGTH
      ? `${letters.slice(0, MAX_LABEL_LENGTH - 1).join('')}…`
      : room.id;
  return (
    <g
      className={classes('room', room.contents, isHere && 'here', door && 'open')}
      style={{ transform: moveTo(room) }}
      onClick={() => door && onEnter(room.id)}
    >
      <title>{room.id}</title>
      <rect x={-ROOM.width / 2} y={-ROOM.height / 2} {...ROOM} rx="5" />
      {emblem && !isHere && <path className="emblem" d={emblem} />}
      {room.contents === 'unknown' && <text className="mystery">?</text>}
      <text y="26">{label}</text>
      {door && (
        <g className="key" transform={`translate(${ROOM.width / 2 - 3} ${3 - ROOM.height / 2})`}>
          <circle r="11" />
          <text y="4.5">{ARROW_SIGNS[door.key]}</text>
        </g>
      )}
    </g>
  );
}

function pointOf({ x, y }: Cell): Cell {
  return { x: x * CELL.width, y: y * CELL.height };
}

function moveTo(cell: Cell): string {
  const { x, y } = pointOf(cell);
  return `translate(${x}px, ${y}px)`;
}

/** Shows the whole plan for as long as it stays legible, and then follows the walker. */
function cameraFor(plan: Plan, here: Cell, frame: DOMRect, showsWhole: boolean): string {
  const rooms = [...plan.rooms.values()];
  const [across, down] = [extentOf(rooms.map(({ x }) => x)), extentOf(rooms.map(({ y }) => y))];
  const fit = Math.min(
    frame.width / (across.length * CELL.width),
    frame.height / (down.length * CELL.height),
    ZOOM.closest,
  );
  const zoom = showsWhole ? fit : Math.max(fit, ZOOM.legible);
  const focus = pointOf({
    x: follow(here.x, across, frame.width / (CELL.width * zoom)),
    y: follow(here.y, down, frame.height / (CELL.height * zoom)),
  });
  const [left, top] = [frame.width / 2 - focus.x * zoom, frame.height / 2 - focus.y * zoom];
  return `translate(${left}px, ${top}px) scale(${zoom})`;
}

interface Extent {
  middle: number;
  length: number;
}

/** As near to the walker as it can be without looking past the plan's edge. */
function follow(walker: number, { middle, length }: Extent, cellsInSight: number): number {
  const slack = Math.max(0, length - cellsInSight) / 2;
  return Math.min(middle + slack, Math.max(middle - slack, walker));
}

function extentOf(cells: number[]): Extent {
  const [least, most] = [Math.min(...cells), Math.max(...cells)];
  return { middle: (least + most) / 2, length: most - least + 1.3 };
}
