import type { Dice } from '../engine/dice.ts';
import type { Step } from '../engine/game.ts';
import { attack } from './attack.ts';
import { hasFallen, professionOf, reachOf } from './fighter.ts';
import type { Shown } from './schemas.ts';
import { closeBout, openBout, otherSide, outcomeOf, type Bout, type DuelState } from './state.ts';
import { sufferStatus } from './status.ts';

export function takeTurn(before: DuelState, dice: Dice): Step<DuelState, Shown> {
  const played = playBout(openBout(before), dice);
  const state = closeBout(played.state, before.turn + 1);
  return { state, events: [...played.events, ...closingEvents(state)] };
}

function playBout(start: Bout, dice: Dice): Step<Bout, Shown> {
  const { fighter, event } = sufferStatus(start.attacker, start.side);
  const bout = { ...start, attacker: fighter };
  if (!event) return approachOrAttack(bout, dice);
  if (event.type === 'turn-lost' || hasFallen(fighter)) return { state: bout, events: [event] };
  return after(event, approachOrAttack(bout, dice));
}

function approachOrAttack(start: Bout, dice: Dice): Step<Bout, Shown> {
  const reach = reachOf(start.attacker);
  if (start.distance <= reach) return attack(start, dice);

  const { steps, charges } = professionOf(start.attacker);
  const distance = Math.max(reach, start.distance - steps);
  const bout = { ...start, distance };
  const event: Shown = { type: 'approached', fighter: start.side, distance };
  if (charges && distance === reach) return after(event, attack(bout, dice));
  return { state: bout, events: [event] };
}

function after(event: Shown, { state, events }: Step<Bout, Shown>): Step<Bout, Shown> {
  return { state, events: [event, ...events] };
}

function closingEvents(state: DuelState): Shown[] {
  const outcome = outcomeOf(state);
  if (!outcome) return [];
  const { winner } = outcome;
  return [winner ? { type: 'defeated', fighter: otherSide(winner.side) } : { type: 'drawn' }];
}
