import { itemAt } from 'turnkeep/kit';
import type { Balance } from './balance.ts';
import { hasFallen, type Entrant, type Fighter } from './fighter.ts';
import type { ArenaId } from './professions.ts';

interface Ground {
  arena: ArenaId | null;
  distance: number;
}

export interface DuelInput extends Ground {
  fighters: Entrant[];
}

export interface DuelState extends Ground {
  /** Turns played so far. */
  turn: number;
  fighters: Fighter[];
}

/** The duel as it looks during one turn, which is the attacker's. */
export interface Bout extends Ground {
  /** The attacker's place in the setup. */
  side: number;
  attacker: Fighter;
  defender: Fighter;
}

export function startingState({ arena, distance, fighters }: DuelInput): DuelState {
  return {
    arena,
    distance,
    turn: 0,
    fighters: fighters.map((entrant) => ({ ...entrant, startingLife: entrant.life, status: null })),
  };
}

export function sideToAct({ turn }: DuelState): number {
  return turn % 2;
}

export function otherSide(side: number): number {
  return 1 - side;
}

export function openBout(state: DuelState): Bout {
  const { arena, distance, fighters } = state;
  const side = sideToAct(state);
  const attacker = itemAt(fighters, side);
  return { arena, distance, side, attacker, defender: itemAt(fighters, otherSide(side)) };
}

export function closeBout(
  { arena, distance, side, attacker, defender }: Bout,
  turn: number,
): DuelState {
  const fighters = side === 0 ? [attacker, defender] : [defender, attacker];
  return { arena, distance, turn, fighters };
}

interface Ending {
  reason: string;
  winner: { side: number; name: string } | null;
}

export function outcomeOf(balance: Balance, { fighters, turn }: DuelState): Ending | null {
  const loser = fighters.findIndex(hasFallen);
  if (loser === -1) return turn < balance.turnsToDraw ? null : { reason: 'draw', winner: null };
  const side = otherSide(loser);
  return { reason: 'defeat', winner: { side, name: itemAt(fighters, side).name } };
}
