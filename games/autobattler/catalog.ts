import type { Balance } from './balance.ts';
import { CLASS_IDS, STATS } from './classes.ts';
import type { Catalog } from './schemas.ts';

export function catalogOf(balance: Balance): Catalog {
  const { classes, startingExp, startingGold, allowance, pointsPerLevel } = balance;
  return {
    classes: CLASS_IDS.map((id) => ({ id, ...classes[id] })),
    stats: [...STATS],
    startingExp,
    startingGold,
    allowance,
    pointsPerLevel,
    limits: { luck: balance.maxLuck, dodgePercent: balance.maxDodgePercent },
  };
}
