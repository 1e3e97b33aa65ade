import type { ComponentProps } from 'react';
import { type Badge, type IconName, type Look, type Scenery } from 'turnkeep/ui';
import type { GaugeProps } from './gauge.tsx';

export type Landscape = ComponentProps<typeof Scenery>['landscape'];
type Tone = ComponentProps<typeof Badge>['tone'];

/** One fighter as the battlefield draws it, whichever game it is from. */
export interface Combatant {
  name: string;
  /** Its class and kit, in a line. */
  summary: string;
  look: Look;
  position: number;
  life: number;
  fullLife: number;
  /** Besides its life. */
  gauges?: GaugeProps[];
  status?: { icon: IconName; tone: Tone; text: string } | undefined;
  /** The side that it faces; by default, the middle of the field. */
  enemy?: number | null;
  hasJustStruck: boolean;
  /** Drawn above it: what has just happened to it, such as "−12" or "Dodged". */
  callout: string | undefined;
}

export interface BattleScene {
  /** The page's heading. */
  title: string;
  landscape: Landscape;
  /** Where the fight stands, such as "Round 3". */
  caption: string;
  /** Changes with each turn, so that two like blows in a row are both animated. */
  beat: number;
  next: number | null;
  /** How the line is marked: by position, by plain steps, or not at all. */
  ruler: 'numbered' | 'plain' | 'none';
  combatants: Combatant[];
}

export function versusTitle(fighters: readonly { name: string }[]): string {
  return fighters.map(({ name }) => name).join(' against ');
}
