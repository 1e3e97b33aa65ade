import type { Dice } from '../engine/dice.ts';
import type { Step } from '../engine/game.ts';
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
export function attack(start: Bout, dice: Dice): Step<Bout, Attacked> {
  const { bout, event } = attackOnce(start, dice);
  const earnsAnother = event.skill?.kind === 'combo' && isAtHome(bout.attacker, bout);
  if (!earnsAnother || hasFallen(bout.defender)) return { state: bout, events: [event] };
  const further = attackOnce(bout, dice);
  return { state: further.bout, events: [event, further.event] };
}

function attackOnce(start: Bout, dice: Dice): { bout: Bout; event: Attacked } {
  const { side, attacker, defender } = start;
  const isParried = defender.status?.kind !== 'stun' && rollsSkill(defender, 'parry', dice);
  const parryDefense = isParried ? parryDefenseOf(defender) : 0;
  const { target, blow } = strike(attacker, defender, dice, parryDefense);
  const { bout, skill } = followUp({ ...start, defender: target }, isParried, dice);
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
function followUp(bout: Bout, isParried: boolean, dice: Dice): FollowUp {
  if (hasFallen(bout.defender)) return { bout, skill: null };
  if (isParried) return strikeBack(bout, dice);
  if (rollsSkill(bout.attacker, 'combo', dice)) return combo(bout, dice);
  if (rollsSkill(bout.attacker, 'knockback', dice)) return knockBack(bout);
  return { bout, skill: null };
}
