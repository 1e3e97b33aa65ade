import type { Dice } from 'turnkeep';
import type { FullStep } from '../shared/step.ts';
import type { Balance } from './balance.ts';
import { strike } from './blow.ts';
import { hasFallen } from './fighter.ts';
import type { Attacked } from './schemas.ts';
import {
  combo,
  isAtHome,
  knockBack,
  parryDefenseOf,
  rollsSkill,
  strikeBack,
  type FollowUp,
} from './skills.ts';
import { otherSide, type Bout } from './state.ts';

/** A turn's attack, and the one further attack that a combo earns in a home arena. */
export function attack(balance: Balance, start: Bout, dice: Dice): FullStep<Bout, Attacked> {
  const { bout, event } = attackOnce(balance, start, dice);
  const earnsAnother = event.skill?.kind === 'combo' && isAtHome(balance, bout.attacker, bout);
  if (!earnsAnother || hasFallen(bout.defender)) return { state: bout, events: [event] };
  const further = attackOnce(balance, bout, dice);
  return { state: further.bout, events: [event, further.event] };
}

function attackOnce(balance: Balance, start: Bout, dice: Dice): { bout: Bout; event: Attacked } {
  const { side, attacker, defender } = start;
  const isParried =
    defender.status?.kind !== 'stun' && rollsSkill(balance, defender, 'parry', dice);
  const parryDefense = isParried ? parryDefenseOf(defender) : 0;
  const { target, blow } = strike(balance, attacker, defender, dice, parryDefense);
  const { bout, skill } = followUp(balance, { ...start, defender: target }, isParried, dice);
  const event: Attacked = {
    type: 'attacked',
    attacker: side,
    defender: otherSide(side),
    blow,
    skill,
    attackerLife: bout.attacker.life,
    defenderLife: bout.defender.life,
  };
  return { bout, event };
}

/** One skill at most fires in an attack. */
function followUp(balance: Balance, bout: Bout, isParried: boolean, dice: Dice): FollowUp {
  if (hasFallen(bout.defender)) return { bout, skill: null };
  if (isParried) return strikeBack(balance, bout, dice);
  if (rollsSkill(balance, bout.attacker, 'combo', dice)) return combo(balance, bout, dice);
  if (rollsSkill(balance, bout.attacker, 'knockback', dice)) return knockBack(balance, bout);
  return { bout, skill: null };
}
