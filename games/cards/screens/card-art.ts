import { ICONS } from 'turnkeep/ui';
import type { Card } from './api.ts';

type Palette = 'ember' | 'frost' | 'moss' | 'dusk' | 'earth';
type Art = readonly [Palette, path: string];

/** Strokes on the icons' grid, by catalog id. */
const ART: Record<string, Art> = {
  'barn-cat': [
    'earth',
    'M4 4l5 4h6l5-4v10c0 4-4 6.5-8 6.5S4 18 4 14zM8.5 12v1.5M15.5 12v1.5M11 16h2l-1 1.2zM1.5 15l4.5.8M2 18.5l4.2-1M22.5 15l-4.5.8M22 18.5l-4.2-1',
  ],
  'ember-moth': [
    'ember',
    'M12 8v11M12 8 9 3M12 8l3-5M12 11C8 5 2 5 2 8s3 6 10 5c-6 1-8 4-6 7 3 1 5-2 6-5 1 3 3 6 6 5 2-3 0-6-6-7 7 1 10-2 10-5s-6-3-10 3M6 9h.1M18 9h.1',
  ],
  'hill-bandit': [
    'earth',
    'M2 10h20M6 10l2-6h8l2 6M6 10v5l6 7 6-7v-5M6 15h12M9.5 12.5h.1M14.5 12.5h.1',
  ],
  'reed-sentry': [
    'moss',
    'M12 22V11M12 4V2M10.5 5.5a1.5 1.5 0 0 1 3 0v4a1.5 1.5 0 0 1-3 0zM9 22C9 15 7 11 4 8M15 22c0-6 2-9 5-12M3 22h18',
  ],
  'wild-goat': [
    'earth',
    'M8 8h8l-1.5 10L12 22l-2.5-4zM9.5 8C9 2 3 2 2.5 7M14.5 8c.5-6 6.5-6 7-1M8 9.5 4 12l4.5.5M16 9.5l4 2.5-4.5.5M10.3 12h.1M13.7 12h.1M11 17h2',
  ],
  'fire-dancer': [
    'ember',
    'M10 5a2 2 0 1 0 4 0 2 2 0 0 0-4 0M5 4c1 4 4 5 7 5s6 0 8-4M12 9c-1 4-3 6-6 8 4 2 8 2 12 0-3-2-5-4-6-8M4 22l2-2 2 2 2-1.5 2 1.5 2-1.5 2 1.5 2-2 2 2',
  ],
  'snow-lynx': [
    'frost',
    'M5 1.5V11l-3 6 5-.5 5 5 5-5 5 .5-3-6V1.5M5 4l5 4h4l5-4M8 12l2 1M16 12l-2 1M11 16h2l-1 1.5z',
  ],
  'moss-turtle': [
    'moss',
    'M2 16a8 9 0 0 1 16 0zM17.5 13c1-4 5-3 5-1s-2 3-4.5 4M5 16v3h2.5v-3M12.5 16v3H15v-3M7 8l1 4h4l1-4M8 12l-2 4M12 12l2 4',
  ],
  'ash-wolf': [
    'dusk',
    'M5 2l5 5h4l5-5 1 8 2 4-6 3-2 5h-4l-2-5-6-3 2-4zM7.5 11.5l2.5 1.5M16.5 11.5 14 13M11 18.5h2',
  ],
  'bell-mummer': [
    'dusk',
    'M4 18c2-2 2-4 2-7a6 6 0 0 1 12 0c0 3 0 5 2 7zM10 20.5a2.5 2.5 0 0 0 4 0M8 6 5 2M16 6l3-4M9.5 11h.1M14.5 11h.1M9 14.5l1.5 1 1.5-1 1.5 1 1.5-1',
  ],
  'raid-chief': [
    'ember',
    'M6 14a6 7 0 0 1 12 0zM6.5 11C3 10 2 7 3 3c1 3 2 4 5 5.5M17.5 11C21 10 22 7 21 3c-1 3-2 4-5 5.5M12 7v10M7 14v3l5 5 5-5v-3',
  ],
  'river-nymph': [
    'frost',
    'M12 15c-4-3-3-8 0-12 3 4 4 9 0 12C7 16 3 13 3 8c3 0 5 1 6.5 3M12 15c5 1 9-2 9-7-3 0-5 1-6.5 3M2 20c2-2 3-2 5 0s3 2 5 0 3-2 5 0 3 2 5 0',
  ],
  'cave-bear': [
    'earth',
    'M4 13a8 8 0 1 0 16 0 8 8 0 0 0-16 0M5 9a3 3 0 1 1 4-3.5M19 9a3 3 0 1 0-4-3.5M9 11.5h.1M15 11.5h.1M8.5 19.5c0-7 7-7 7 0M11 16.5h2',
  ],
  'night-hag': [
    'dusk',
    'M2 18c5 3 15 3 20 0l-5-2C16 10 14 4 11 2.5L5 6l4.5.5C9 10 8 13 7 16zM7.7 14c3 1 6 1 8.8 0M20 4v3M18.5 5.5h3',
  ],
  'storm-rider': [
    'dusk',
    'M7 14a4 4 0 0 1-.5-8A6 6 0 0 1 18 7a3.5 3.5 0 0 1 0 7M13.5 9 9 16h3.5L11 22l5.5-8.5H13z',
  ],
  'ice-warden': [
    'frost',
    'M12 2l8 3v7c0 5-3.5 8-8 10-4.5-2-8-5-8-10V5zM12 7v10M7.7 9.5l8.6 5M7.7 14.5l8.6-5',
  ],
  'elder-oak': [
    'moss',
    'M9 15H7a4 4 0 0 1-1-8 6.2 6.2 0 0 1 12 0 4 4 0 0 1-1 8h-2M7 22c4-2 4-7 2-11M17 22c-4-2-4-7-2-11M12 12V8M5 22h14',
  ],
  'hail-serpent': [
    'frost',
    'M15 7.5H9a2 2 0 0 0 0 4h6a5 5 0 0 1 0 10H3l12-3.5a1.5 1.5 0 0 0 0-3H9A5.5 5.5 0 0 1 9 4h4c2-2 6-1 7 1.5-1 2-3 2.5-5 2M20 5.5h2.5M16.5 4.7h.1M3 16h.1M21 11h.1',
  ],
  'sun-drake': [
    'ember',
    'M4 22c0-5 1-9 4-12L3 5l7 2-1-5 6 5 7 4-1 2.5-6-1 4 4-6-1c-1 2 0 4 2 6.5M14 9.5h.1M5.5 14 2 13M4.3 18 1.5 18',
  ],
  'stone-giant': [
    'earth',
    'M9 2h6l1 6H8zM8 8 3 10l-1 8h4l1-5 1 4-1 5h4l1-4 1 4h4l-1-5 1-4 1 5h4l-1-8-5-2M10.8 5h.1M13.2 5h.1M11 11l2 2-1 2',
  ],
  'hot-coal': [
    'ember',
    'M4 17l3-5 7-1 6 4-2 6H7zM7 12l5 5 8-2M12 17l-1 4M8 8c-2-2 2-3 0-5M12.5 7c-2-2 2-3 0-5M17 8.5c-2-2 2-3 0-5',
  ],
  'sling-shot': [
    'earth',
    'M12 22v-8C7 12 5 8 5 3M12 14c5-2 7-6 7-11M5 4l5 3M19 4l-5 3M10 7.5a2 2 0 1 0 4 0 2 2 0 0 0-4 0',
  ],
  icicle: ['frost', 'M2 3h20M3 3l2.5 11L8 3l4 19 4-19 2.5 13L21 3'],
  rockslide: [
    'earth',
    'M2 4v18h18zM13 7l3-1 2 3-2 2.5-3-1zM18 15l2.5-1 1.5 2.5-2 1.5zM8 3l2-1 1 2-2 1z',
  ],
  'noon-blaze': ['ember', ICONS.sun],
  'thin-ice': ['frost', 'M12 2l9 5v10l-9 5-9-5V7zM12 2l-2 7 4 4-3 4 1 5M14 13l7-2M10 9l-7 3'],
  'north-wind': [
    'frost',
    'M2 9h10a3 3 0 1 0-3-3M2 13h17a3 3 0 1 0-3-3M4 17h9a2.5 2.5 0 1 1-2.5 2.5',
  ],
};

/** For a card with no picture of its own. */
const PLAIN_ART = {
  creature: ['moss', ICONS.shield],
  damage: ['ember', ICONS.flame],
  destroy: ['dusk', ICONS.skull],
  freeze: ['frost', ICONS.snowflake],
} satisfies Record<string, Art>;

export function artOf(card: Card): Art {
  return ART[card.id] ?? PLAIN_ART[card.kind === 'creature' ? card.kind : card.effect];
}
