import type { Dice } from 'turnkeep';
import { chance } from 'turnkeep/kit';
import type { Balance } from './balance.ts';
import { strike } from './blow.ts';
import { hasFallen, professionOf, reachOf, type Fighter } from './fighter.ts';
import { SKILLS, type SkillId } from './professions.ts';
import type { Counter, SkillUse } from './schemas.ts';
import type { Bout } from './state.ts';

/** What comes after the first blow of an attack. */
export interface FollowUp {
  bout: Bout;
  skill: SkillUse | null;
}

/** No die is rolled unless both the profession and the weapon's length allow the skill. */
export function rollsSkill(
  balance: Balance,
  fighter: Fighter,
  skill: SkillId,
  dice: Dice,
): boolean {
  const { weapon } = fighter;
  return (
    professionOf(balance, fighter).skill === skill &&
    weapon?.length === SKILLS[skill].length &&
    chance(dice, weapon.skillChance)
  );
}

export function isAtHome(balance: Balance, fighter: Fighter, { arena }: Bout): boolean {
  return arena !== null && professionOf(balance, fighter).homeArenas.includes(arena);
}

export function combo(balance: Balance, bout: Bout, dice: Dice): FollowUp {
  const { target, blow } = strike(balance, bout.attacker, bout.defender, dice);
  return { bout: { ...bout, defender: target }, skill: { kind: 'combo', blow } };
}

export function knockBack(balance: Balance, bout: Bout): FollowUp {
  const { weapon } = bout.attacker;
  const knockback = weapon?.length === 'long' ? weapon.knockback : 0;
  const factor = isAtHome(balance, bout.attacker, bout) ? balance.homeKnockbackFactor : 1;
  const distance = bout.distance + knockback * factor;
  return { bout: { ...bout, distance }, skill: { kind: 'knockback', distance } };
}

export function parryDefenseOf({ weapon }: Fighter): number {
  return weapon?.length === 'medium' ? weapon.defense : 0;
}

export function strikeBack(balance: Balance, parried: Bout, dice: Dice): FollowUp {
  const allowed = isAtHome(balance, parried.defender, parried) ? balance.homeCounters : 1;
  const counters: Counter[] = [];
  let bout = parried;
  while (counters.length < allowed && !hasFallen(bout.attacker)) {
    const countered = counterOnce(balance, bout, dice);
    bout = countered.bout;
    counters.push(countered.counter);
  }
  return { bout, skill: { kind: 'parry', counters } };
}

function counterOnce(balance: Balance, bout: Bout, dice: Dice): { bout: Bout; counter: Counter } {
  if (bout.distance <= reachOf(balance, bout.defender)) {
    const { target, blow } = strike(balance, bout.defender, bout.attacker, dice);
    return { bout: { ...bout, attacker: target }, counter: { kind: 'blow', blow } };
  }
  if (!isAtHome(balance, bout.defender, bout)) return { bout, counter: { kind: 'out-of-reach' } };
  const distance = bout.distance - 1;
  return { bout: { ...bout, distance }, counter: { kind: 'step', distance } };
}
