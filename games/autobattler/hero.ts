import { illegalMove, invalidInput } from 'turnkeep';
import { counted } from 'turnkeep/kit';
import type { Balance } from './balance.ts';
import { STATS, type ClassId, type Stats } from './classes.ts';
import { levelAt, nextLevelExp } from './levels.ts';
import type { ShownHero } from './hero-schemas.ts';
import type { Upgrade } from './schemas.ts';

/** The part of a hero that a fight depends on. */
export interface Fighter {
  id: string;
  name: string;
  class: ClassId;
  stats: Stats;
  exp: number;
  gold: number;
}

export interface Hero extends Fighter {
  owner: string;
  points: number;
  wins: number;
  losses: number;
  /** When it was last given its allowance. */
  allowanceAt?: number | undefined;
  /** Missing if an earlier release stored it. */
  createdAt?: string | undefined;
}

export interface Spoils {
  gold: number;
  exp: number;
}

export function makeHero(
  balance: Balance,
  born: Pick<Hero, 'id' | 'owner' | 'name' | 'class' | 'createdAt'>,
): Hero {
  const { stats } = balance.classes[born.class];
  const { startingExp: exp, startingGold: gold } = balance;
  return { ...born, stats, exp, gold, points: 0, wins: 0, losses: 0 };
}

export function fighterOf({ id, name, class: classId, stats, exp, gold }: Hero): Fighter {
  return { id, name, class: classId, stats, exp, gold };
}

export function lifeOf(balance: Balance, fighter: Fighter): number {
  return balance.classes[fighter.class].lifePerEndurance * fighter.stats.endurance;
}

export function damageOf(balance: Balance, fighter: Fighter): number {
  const { damagePerPoint, mainStat } = balance.classes[fighter.class];
  return damagePerPoint * fighter.stats[mainStat];
}

export function pointsEarned(balance: Balance, exp: number, gainedExp: number): number {
  return (levelAt(balance, exp + gainedExp) - levelAt(balance, exp)) * balance.pointsPerLevel;
}

export function afterVictory(balance: Balance, hero: Hero, { gold, exp }: Spoils): Hero {
  const points = hero.points + pointsEarned(balance, hero.exp, exp);
  return { ...hero, gold: hero.gold + gold, exp: hero.exp + exp, points, wins: hero.wins + 1 };
}

export function afterDefeat(hero: Hero, { gold }: Spoils): Hero {
  return { ...hero, gold: hero.gold - gold, losses: hero.losses + 1 };
}

export function upgraded(balance: Balance, hero: Hero, upgrade: Upgrade): Hero {
  const stats = { ...hero.stats };
  let spent = 0;
  for (const stat of STATS) {
    stats[stat] += upgrade[stat] ?? 0;
    spent += upgrade[stat] ?? 0;
  }
  if (spent === 0) {
    const message = `Spend at least 1 point on one of ${STATS.join(', ')}.`;
    throw invalidInput([{ path: '', message }]);
  }
  if (stats.luck > balance.maxLuck) {
    const message = `Luck stops at ${balance.maxLuck}; this would take ${hero.name} to ${stats.luck}.`;
    throw illegalMove('luck-limit', message);
  }
  if (spent > hero.points) {
    const message = `This spends ${counted(spent, 'point')}, and ${hero.name} has ${hero.points}.`;
    throw illegalMove('not-enough-points', message);
  }
  return { ...hero, stats, points: hero.points - spent };
}

export function showHero(balance: Balance, hero: Hero): ShownHero {
  const { id, owner, name, exp, points, gold, stats, wins, losses, createdAt } = hero;
  return {
    id,
    owner,
    name,
    class: hero.class,
    weapon: balance.classes[hero.class].weapon,
    level: levelAt(balance, exp),
    exp,
    nextLevelExp: nextLevelExp(balance, exp),
    points,
    gold,
    stats,
    life: lifeOf(balance, hero),
    damage: damageOf(balance, hero),
    wins,
    losses,
    createdAt,
  };
}
