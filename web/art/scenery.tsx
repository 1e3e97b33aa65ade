// Paper-cut landscapes, tinted by the game that they appear in.
import type { ReactNode } from 'react';

const HILLS = 'M0 170C90 120 170 130 260 160S430 110 540 140s170-20 260 10V300H0z';
const PEAKS =
  'M0 190l70-70 40 35 80-95 70 90 50-40 70 70 90-110 60 70 40-30 70 60 70-90 90 100V300H0z';

const tower = (x: number, top: number): string =>
  `M${x} 300V${top + 22}l-6-7V${top}h9v7h8v-7h10v7h8v-7h9v15l-6 7V300z`;
const wall = (x: number, merlons: number, top: number): string =>
  `M${x} 300V${top}${'h10v7h8v-7'.repeat(merlons)}V300z`;
const pine = (x: number, top: number): string =>
  `M${x} ${top}l16 32h-8l17 30h-10l18 36V300h-66V${top + 98}l18-36h-10l17-30h-8z`;
const house = (x: number, top: number): string =>
  `M${x} 300V${top + 28}l-14-5c16-3 24-11 30-23h40c6 12 14 20 30 23l-14 5V300z`;

/** Uneven heights that are the same on every visit. */
function row(shape: (x: number, top: number) => string, gap: number, top: number): string {
  const places = Array.from({ length: Math.ceil(800 / gap) + 1 }, (_, index) => index);
  return places.map((index) => shape(index * gap, top + ((index * 37) % 5) * 11)).join('');
}

const LANDSCAPES = {
  keep: [
    HILLS,
    wall(0, 45, 192) +
      tower(90, 140) +
      tower(680, 135) +
      tower(330, 118) +
      tower(438, 118) +
      wall(360, 5, 150) +
      tower(384, 78),
  ],
  forest: [PEAKS, row(pine, 47, 128)],
  town: [HILLS, row(house, 96, 128)],
  peaks: [PEAKS, 'M0 215l110-55 90 45 120-35 110 40 130-50 110 45 130-35V300H0z'],
} as const;

export type Landscape = keyof typeof LANDSCAPES;

const STARS = Array.from(
  { length: 36 },
  (_, index) => `M${(index * 227) % 800} ${((index * index * 31) % 130) + 6}h.1`,
).join('');

/**
 * A landscape to draw behind a board, in the tint of the game.
 *
 * @example
 * <Scenery landscape="peaks" />
 */
export function Scenery({ landscape }: { landscape: Landscape }): ReactNode {
  const [far, near] = LANDSCAPES[landscape];
  return (
    <svg
      className="scenery"
      viewBox="0 0 800 300"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <path className="stars" d={STARS} />
      <circle className="halo" cx="480" cy="92" r="58" />
      <circle className="orb" cx="480" cy="92" r="34" />
      <path className="far" d={far} />
      <path className="near" d={near} />
      <path className="ground" d="M0 238c200-10 600-10 800 0v62H0z" />
    </svg>
  );
}
