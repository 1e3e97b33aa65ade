import type { Dice } from '../engine/dice.ts';
import type { Step } from '../engine/game.ts';
import { itemAt } from '../engine/lists.ts';
import { attack } from './attack.ts';
import { isBroken, rangeOf, replacementFor } from './held-weapon.ts';
import { ROUNDS_TO_DRAW } from './limits.ts';
import type { Shown } from './schemas.ts';
import {
  distanceBetween,
  isAlive,
  soleSurvivor,
  type Fighter,
  type SkirmishState,
} from './state.ts';

export function takeTurn(state: SkirmishState, dice: Dice): Step<SkirmishState, Shown> {
  const { next: side, fighters, holdRange } = state;
  if (side === null) throw new Error('A skirmish that is over has no next turn.');

  const enemy = enemyOf(side, fighters);
  const armed = rearm(itemAt(fighters, side), side);
  const facing = face(armed.state, side, enemy);
  const moved = approach(facing.state, side, itemAt(fighters, enemy), holdRange);
  const fought = attack(fighters.with(side, moved.state), side, enemy, dice);
  const passed = passTurn({ ...state, turn: state.turn + 1, fighters: fought.state }, side);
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
function roundHeading({ next, round, fighters }: SkirmishState): Shown[] {
  return next === fighters.findIndex(isAlive) ? [{ type: 'round-started', round }] : [];
}

function rearm(fighter: Fighter, side: number): Step<Fighter, Shown> {
  if (!isBroken(fighter.weapon)) return { state: fighter, events: [] };
  const weapon = replacementFor(fighter.weapon);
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

function face(fighter: Fighter, side: number, enemy: number): Step<Fighter, Shown> {
  if (fighter.enemy === enemy) return { state: fighter, events: [] };
  return { state: { ...fighter, enemy }, events: [{ type: 'enemy-chosen', fighter: side, enemy }] };
}

function approach(
  fighter: Fighter,
  side: number,
  enemy: Fighter,
  holdRange: boolean,
): Step<Fighter, Shown> {
  const wantedDistance = holdRange ? rangeOf(fighter.weapon) : 0;
  const steps = Math.min(fighter.stats.speed, distanceBetween(fighter, enemy) - wantedDistance);
  if (steps <= 0) return { state: fighter, events: [] };
  const from = fighter.position;
  const position = from + Math.sign(enemy.position - from) * steps;
  return {
    state: { ...fighter, position },
    events: [{ type: 'moved', fighter: side, from, position }],
  };
}

function passTurn(state: SkirmishState, side: number): Step<SkirmishState, Shown> {
  const { fighters, round } = state;
  const winner = soleSurvivor(fighters);
  if (winner !== null) return finish(state, { type: 'won', fighter: winner });

  const next = fighters.findIndex((fighter, other) => other > side && isAlive(fighter));
  if (next !== -1) return { state: { ...state, next }, events: [] };
  if (round === ROUNDS_TO_DRAW) return finish(state, { type: 'drawn' });
  return { state: { ...state, round: round + 1, next: fighters.findIndex(isAlive) }, events: [] };
}

function finish(state: SkirmishState, event: Shown): Step<SkirmishState, Shown> {
  return { state: { ...state, next: null }, events: [event] };
}
