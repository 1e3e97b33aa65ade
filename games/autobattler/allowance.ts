// Anyone may attack a hero until it has no gold, and without gold it could never fight again.
import { illegalMove } from 'turnkeep';
import { counted } from 'turnkeep/kit';
import type { Balance } from './balance.ts';
import type { Hero } from './hero.ts';

const MINUTE_MS = 60 * 1000;
const DAY_MS = 24 * 60 * MINUTE_MS;

export function withAllowance(balance: Balance, hero: Hero, now: number): Hero {
  if (hero.gold > 0) {
    throw illegalMove(
      'has-gold',
      `The allowance is for a hero with no gold, and ${hero.name} has ${hero.gold}.`,
    );
  }
  const minutes = Math.ceil(((hero.allowanceAt ?? -Infinity) + DAY_MS - now) / MINUTE_MS);
  if (minutes > 0) {
    const wait = `${counted(Math.floor(minutes / 60), 'hour')} and ${counted(minutes % 60, 'minute')}`;
    throw illegalMove(
      'allowance-taken',
      `${hero.name} gets one allowance a day. The next is due in ${wait}.`,
    );
  }
  return { ...hero, gold: balance.allowance, allowanceAt: now };
}
