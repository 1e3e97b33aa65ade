import type { Dice } from 'turnkeep';
import { itemAt } from 'turnkeep/kit';
import type { FullStep } from '../shared/step.ts';
import { attack } from './attack.ts';
import type { Balance } from './balance.ts';
import { isBroken, rangeOf, replacementFor } from './held-weapon.ts';
import type { ShownEvent } from './schemas.ts';
import {
  distanceBetween,
  isAlive,
  soleSurvivor,
  type Fighter,
  type SkirmishState,
} from './state.ts';

export function takeTurn(
  balance: Balance,
  state: SkirmishState,
  dice: Dice,
): FullStep<SkirmishState, ShownEvent> {
  const { next: side, fighters, holdRange } = state;
  if (side === null) throw new Error('A skirmish that is over has no next turn.');

  const enemy = enemyOf(side, fighters);
  const armed = rearm(balance, itemAt(fighters, side), side);
  const facing = face(armed.state, side, enemy);
  const moved = approach(balance, facing.state, side, itemAt(fighters, enemy), holdRange);
  const fought = attack(balance, fighters.with(side, moved.state), side, enemy, dice);
  const passed = passTurn(
    balance,
    { ...state, turn: state.turn + 1, fighters: fought.state },
    side,
  );
  return {
    state: passed.state,
    events: roundHeading(state).concat(
      armed.events,
      facing.events,
      moved.events,
      fought.events,
      passed.events,
    ),
  };
}

/** Whoever acted last is still alive, so the first living fighter is next only in a new round. */
function roundHeading({ next, round, fighters }: SkirmishState): ShownEvent[] {
  return next === fighters.findIndex(isAlive) ? [{ type: 'round-started', round }] : [];
}

function rearm(balance: Balance, fighter: Fighter, side: number): FullStep<Fighter, ShownEvent> {
  if (!isBroken(fighter.weapon)) return { state: fighter, events: [] };
  const weapon = replacementFor(balance, fighter.weapon);
  return {
    state: { ...fighter, weapon },
    events: [{ type: 'rearmed', fighter: side, broken: fighter.weapon.id, weapon: weapon.id }],
  };
}

/** The enemy already chosen, while it lives; then the weakest, the nearest, the first listed. */
function enemyOf(side: number, fighters: readonly Fighter[]): number {
  const fighter = itemAt(fighters, side);
  if (fighter.enemy !== null && isAlive(itemAt(fighters, fighter.enemy))) return fighter.enemy;
  const candidates = fighters
    .filter((other) => other !== fighter && isAlive(other))
    .toSorted(
      (one, other) =>
        one.life - other.life || distanceBetween(fighter, one) - distanceBetween(fighter, other),
    );
  return fighters.indexOf(itemAt(candidates, 0));
}

function face(fighter: Fighter, side: number, enemy: number): FullStep<Fighter, ShownEvent> {
  if (fighter.enemy === enemy) return { state: fighter, events: [] };
  return { state: { ...fighter, enemy }, events: [{ type: 'enemy-chosen', fighter: side, enemy }] };
}

function approach(
  balance: Balance,
  fighter: Fighter,
  side: number,
  enemy: Fighter,
  holdRange: boolean,
): FullStep<Fighter, ShownEvent> {
  const wantedDistance = holdRange ? rangeOf(balance, fighter.weapon) : 0;
  const steps = Math.min(fighter.stats.speed, distanceBetween(fighter, enemy) - wantedDistance);
  if (steps <= 0) return { state: fighter, events: [] };
  const from = fighter.position;
  const position = from + Math.sign(enemy.position - from) * steps;
  return {
    state: { ...fighter, position },
    events: [{ type: 'moved', fighter: side, from, position }],
  };
}

function passTurn(
  balance: Balance,
  state: SkirmishState,
  side: number,
): FullStep<SkirmishState, ShownEvent> {
  const { fighters, round } = state;
  const winner = soleSurvivor(fighters);
  if (winner !== null) return finish(state, { type: 'won', fighter: winner });

  const next = fighters.findIndex((fighter, other) => other > side && isAlive(fighter));
  if (next !== -1) return { state: { ...state, next }, events: [] };
  if (round === balance.roundsToDraw) return finish(state, { type: 'drawn' });
  return { state: { ...state, round: round + 1, next: fighters.findIndex(isAlive) }, events: [] };
}

function finish(state: SkirmishState, event: ShownEvent): FullStep<SkirmishState, ShownEvent> {
  return { state: { ...state, next: null }, events: [event] };
}
