import type { Dice } from 'turnkeep';
import type { FullStep } from '../shared/step.ts';
import { attack } from './attack.ts';
import type { Balance } from './balance.ts';
import { hasFallen, professionOf, reachOf } from './fighter.ts';
import type { ShownEvent } from './schemas.ts';
import { closeBout, openBout, otherSide, outcomeOf, type Bout, type DuelState } from './state.ts';
import { applyStatus } from './status.ts';

export function takeTurn(
  balance: Balance,
  before: DuelState,
  dice: Dice,
): FullStep<DuelState, ShownEvent> {
  const played = playBout(balance, openBout(before), dice);
  const state = closeBout(played.state, before.turn + 1);
  return { state, events: [...played.events, ...closingEvents(balance, state)] };
}

function playBout(balance: Balance, start: Bout, dice: Dice): FullStep<Bout, ShownEvent> {
  const { fighter, event } = applyStatus(balance, start.attacker, start.side);
  const bout = { ...start, attacker: fighter };
  if (!event) return approachOrAttack(balance, bout, dice);
  if (event.type === 'turn-lost' || hasFallen(fighter)) return { state: bout, events: [event] };
  return after(event, approachOrAttack(balance, bout, dice));
}

function approachOrAttack(balance: Balance, start: Bout, dice: Dice): FullStep<Bout, ShownEvent> {
  const reach = reachOf(balance, start.attacker);
  if (start.distance <= reach) return attack(balance, start, dice);

  const { steps, charges } = professionOf(balance, start.attacker);
  const distance = Math.max(reach, start.distance - steps);
  const bout = { ...start, distance };
  const event: ShownEvent = { type: 'approached', fighter: start.side, distance };
  if (charges && distance === reach) return after(event, attack(balance, bout, dice));
  return { state: bout, events: [event] };
}

function after(
  event: ShownEvent,
  { state, events }: FullStep<Bout, ShownEvent>,
): FullStep<Bout, ShownEvent> {
  return { state, events: [event, ...events] };
}

function closingEvents(balance: Balance, state: DuelState): ShownEvent[] {
  const outcome = outcomeOf(balance, state);
  if (!outcome) return [];
  const { winner } = outcome;
  return [winner ? { type: 'defeated', fighter: otherSide(winner.side) } : { type: 'drawn' }];
}
