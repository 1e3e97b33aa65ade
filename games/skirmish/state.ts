import type { Outcome } from 'turnkeep';
import { itemAt } from 'turnkeep/kit';
import type { Balance } from './balance.ts';
import type { ClassId, Stats } from './classes.ts';
import { freshWeapon, type HeldWeapon } from './held-weapon.ts';

/** A fighter as it enters the field. */
export interface Entrant {
  name: string;
  class: ClassId;
  position: number;
  stats: Stats;
}

export interface Fighter extends Entrant {
  life: number;
  mana: number;
  weapon: HeldWeapon;
  /** The side that it last chose to fight, who may have died since. */
  enemy: number | null;
  hitsTaken: number;
}

export interface SkirmishInput {
  holdRange: boolean;
  fighters: Entrant[];
}

export interface SkirmishState {
  holdRange: boolean;
  round: number;
  /** Turns played so far. */
  turn: number;
  /** The side to act, or null once the skirmish is over. */
  next: number | null;
  /** The dead keep their places, so a side is always an index. */
  fighters: Fighter[];
}

export function startingState(
  balance: Balance,
  { holdRange, fighters }: SkirmishInput,
): SkirmishState {
  const ready = fighters.map((entrant) => readyFighter(balance, entrant));
  return { holdRange, round: 1, turn: 0, next: 0, fighters: ready };
}

function readyFighter(balance: Balance, entrant: Entrant): Fighter {
  const { life, mana } = entrant.stats;
  const weapon = freshWeapon(balance, balance.classes[entrant.class].weapon);
  return { ...entrant, life, mana, weapon, enemy: null, hitsTaken: 0 };
}

export function isAlive({ life }: Fighter): boolean {
  return life > 0;
}

export function distanceBetween(one: Fighter, other: Fighter): number {
  return Math.abs(one.position - other.position);
}

export function soleSurvivor(fighters: readonly Fighter[]): number | null {
  const first = fighters.findIndex(isAlive);
  return first === fighters.findLastIndex(isAlive) ? first : null;
}

export function outcomeOf({ next, fighters }: SkirmishState): Outcome | null {
  if (next !== null) return null;
  const side = soleSurvivor(fighters);
  if (side === null) return { reason: 'draw', winner: null };
  return { reason: 'last-standing', winner: { side, name: itemAt(fighters, side).name } };
}
