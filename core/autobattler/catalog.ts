import {
  CLASS_IDS,
  CLASSES,
  MOST_DODGE_PERCENT,
  MOST_LUCK,
  POINTS_PER_LEVEL,
  STARTING_EXP,
  STARTING_GOLD,
  STATS,
} from './classes.ts';
import type { Catalog } from './schemas.ts';

export const catalog: Catalog = {
  classes: CLASS_IDS.map((id) => ({ id, ...CLASSES[id] })),
  stats: [...STATS],
  startingExp: STARTING_EXP,
  startingGold: STARTING_GOLD,
  pointsPerLevel: POINTS_PER_LEVEL,
  limits: { luck: MOST_LUCK, dodgePercent: MOST_DODGE_PERCENT },
};
