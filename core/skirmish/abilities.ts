import type { Dice } from '../engine/dice.ts';
import { CLASSES, type AbilityId } from './classes.ts';
import { rangeOf } from './held-weapon.ts';
import type { Fighter } from './state.ts';

/** A blow as it leaves the attacker. */
export interface Strike {
  attacker: Fighter;
  /** Attack and weapon times the roll, before distance has its say. */
  force: number;
  /** At least 1. */
  distance: number;
  damage: number;
}

/** A blow that has landed, and is counted in `hitsTaken`, but has cost no life yet. */
export interface Hit {
  target: Fighter;
  damage: number;
}

/** Gives the blow as the ability changes it, or null if the ability does not fire. */
type Ability<Blow> = (blow: Blow, dice: Dice) => Blow | null;
type Abilities<Blow> = Partial<Record<AbilityId, Ability<Blow>>>;

const SURGE = { rollAbove: 0.6, factor: 1.5 };
const THICK_SKIN = { everyHits: 6, divisor: 2 };
const MANA_SHIELD = { rollAbove: 0.8 };
const WARD = { divisor: 1.5, manaCost: 12 };

function aimedShot(strike: Strike): Strike {
  const { attacker, force, distance } = strike;
  return { ...strike, damage: (force * distance) / rangeOf(attacker.weapon) };
}

function surge(strike: Strike, dice: Dice): Strike | null {
  const fires = strike.attacker.mana > 0 && dice.fraction() > SURGE.rollAbove;
  return fires ? { ...strike, damage: strike.damage * SURGE.factor } : null;
}

function thickSkin({ target, damage }: Hit): Hit | null {
  const fires = target.hitsTaken % THICK_SKIN.everyHits === 0;
  return fires ? { target, damage: damage / THICK_SKIN.divisor } : null;
}

function manaShield({ target, damage }: Hit, dice: Dice): Hit | null {
  const { life, mana, stats } = target;
  const fires = life < stats.life / 2 && mana >= damage && dice.fraction() > MANA_SHIELD.rollAbove;
  return fires ? { target: { ...target, mana: mana - damage }, damage: 0 } : null;
}

function ward({ target, damage }: Hit): Hit | null {
  if (target.mana <= target.stats.mana / 2) return null;
  const mana = Math.max(0, target.mana - WARD.manaCost);
  return { target: { ...target, mana }, damage: damage / WARD.divisor };
}

export const ON_STRIKE: Abilities<Strike> = { 'aimed-shot': aimedShot, surge };
export const ON_HIT: Abilities<Hit> = { 'thick-skin': thickSkin, 'mana-shield': manaShield, ward };

/** Passes a blow through those of the abilities that the fighter's class has. */
export function useAbilities<Blow>(
  abilities: Abilities<Blow>,
  fighter: Fighter,
  unchanged: Blow,
  dice: Dice,
): { blow: Blow; fired: AbilityId[] } {
  let blow = unchanged;
  const fired: AbilityId[] = [];
  for (const id of CLASSES[fighter.class].abilities) {
    const changed = abilities[id]?.(blow, dice);
    if (!changed) continue;
    blow = changed;
    fired.push(id);
  }
  return { blow, fired };
}
