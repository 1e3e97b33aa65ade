// Every fighter is one wooden game piece, told apart by its headgear, its weapon and its paint.
import type { ReactNode } from 'react';

type Layer = readonly [paint: 'cloth' | 'shade' | 'steel' | 'wood' | 'gold' | 'cord', path: string];

const HELMET: Layer = ['steel', 'M27 33a13 14 0 0 1 26 0h-8v7h-3v-7z'];

const HEADGEAR = {
  hair: [['wood', 'M28 36c-4-19 25-20 24-5-6 0-11-1-14-4-2 4-5 7-10 9z']],
  helmet: [HELMET, ['gold', 'M38 20l2-8 2 8z']],
  plume: [
    ['cloth', 'M41 22C42 6 24 4 17 20c8-5 14-4 18 3z'],
    ['steel', 'M27 46V32a13 13 0 0 1 26 0H39v5h14v9z'],
  ],
  hood: [['shade', 'M25 47c-3-12 0-20-3-29 17-4 30 2 31 13H38v7h15c0 10-17 12-28 9z']],
  cap: [
    ['gold', 'M34 25c-7-3-11-8-11-14 7 2 11 6 14 12z'],
    ['shade', 'M24 32l12-14c8 1 13 6 22 12z'],
  ],
  wizard: [
    ['shade', 'M20 32l10-5C33 17 33 9 26 3c13 2 18 13 23 23l11 4z'],
    ['gold', 'M30 26l18-2 1 3-20 2z'],
  ],
  horns: [
    ['gold', 'M29 28c-8-2-9-9-7-15 2 6 5 8 10 9zM51 28c8-2 9-9 7-15-2 6-5 8-10 9z'],
    HELMET,
    ['wood', 'M29 39c8 4 16 3 23 0 1 10-3 17-10 23-8-6-13-13-13-23z'],
  ],
  crown: [['gold', 'M28 29l-2-15 8 7 6-10 6 10 8-7-2 15z']],
} satisfies Record<string, Layer[]>;

const POLE: Layer = ['wood', 'M62 20h3v70h-3z'];

const WEAPONS = {
  none: [],
  dagger: [
    ['steel', 'M61 58V43l3-7 3 7v15z'],
    ['gold', 'M58 57h12v3H58z'],
  ],
  sword: [
    ['steel', 'M60.5 57V24l3-7 3 7v33z'],
    ['gold', 'M55 55h17v3.5H55zM62 58h3v14h-3z'],
  ],
  spear: [POLE, ['steel', 'M63.5 2l5 14-5 7-5-7z'], ['cloth', 'M65 25h13l-4 4 4 4H65z']],
  axe: [POLE, ['steel', 'M60 27h7l7-7c6 8 6 17 0 25l-7-9h-7z']],
  staff: [POLE, ['gold', 'M63.5 6l7 9-7 9-7-9z']],
  bow: [
    ['cord', 'M56 33h1v56h-1z'],
    ['wood', 'M55 31c17 14 17 46 0 60 12-16 12-44 0-60z'],
  ],
} satisfies Record<string, Layer[]>;

/**
 * What a `Figure` wears and holds.
 *
 * @example
 * const knight: Look = { headgear: 'plume', weapon: 'sword' };
 */
export interface Look {
  headgear: keyof typeof HEADGEAR;
  weapon: keyof typeof WEAPONS;
}

/**
 * A wooden game piece, in the paint of the element around it.
 *
 * @example
 * <span style={paintOf(seat)}><Figure look={{ headgear: 'crown', weapon: 'none' }} /></span>
 */
export function Figure({ look }: { look: Look }): ReactNode {
  const layers: Layer[] = [...HEADGEAR[look.headgear], ...WEAPONS[look.weapon]];
  return (
    <svg className="figure" viewBox="0 0 80 96" aria-hidden="true">
      <path className="shade" d="M31 46C22 56 16 72 12 87h22z" />
      <path className="cloth" d="M31 45h18c3 14 5 28 9 42H22c4-14 6-28 9-42z" />
      <path className="gold" d="M27 66h26l1 4H26z" />
      <path className="shade" d="M20 86h40a4 4 0 0 1 0 8H20a4 4 0 0 1 0-8z" />
      <circle className="skin" cx="40" cy="35" r="12" />
      <circle className="eye" cx="47" cy="35" r="1.5" />
      {layers.map(([paint, path]) => (
        <path key={path} className={paint} d={path} />
      ))}
      <circle className="skin" cx="63" cy="63" r="4.5" />
    </svg>
  );
}
