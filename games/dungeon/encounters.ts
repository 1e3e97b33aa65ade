import type { Dice } from 'turnkeep';
import { MAX_ROUNDS_TO_WEAKEN, type Range } from './entities.ts';
import type { Chest, Monster } from './room.ts';
import type { ShownEvent } from './schemas.ts';

/** A die from 0 may miss a monster that has no strength left, but at worst every other time. */
const MAX_ROUNDS = MAX_ROUNDS_TO_WEAKEN + 200;

type ChestOpened = Extract<ShownEvent, { type: 'chest-opened' }>;

/** A whole fight as its rolls: a thousand rounds stored as events would be fifty times the size. */
export interface Fight {
  type: 'fight';
  monster: string;
  strength: number;
  weaken: number;
  rolls: number[];
  points: number;
  score: number;
}

export function encounter(holds: Chest | Monster, score: number, dice: Dice): ChestOpened | Fight {
  return holds.kind === 'chest' ? openChest(holds, score, dice) : fight(holds, score, dice);
}

function openChest(chest: Chest, score: number, dice: Dice): ChestOpened {
  const points = roll(dice, chest.points);
  return { type: 'chest-opened', rarity: chest.rarity, points, score: Math.max(0, score + points) };
}

function fight(monster: Monster, score: number, dice: Dice): Fight {
  const { name, weaken } = monster;
  const strength = roll(dice, monster.strength);
  const rolls: number[] = [];
  for (let left = strength; rolls.length <= MAX_ROUNDS; left = weakened(left, weaken)) {
    const rolled = roll(dice, monster.die);
    rolls.push(rolled);
    if (rolled <= left) continue;
    const points = monster.reward === 'starting' ? strength : left;
    return { type: 'fight', monster: name, strength, weaken, rolls, points, score: score + points };
  }
  // No uploaded monster lasts this long, but one in a forged replay might never fall.
  throw new Error(`The ${name} outlasts ${MAX_ROUNDS} rounds.`);
}

export function unfoldFight(stored: Fight): ShownEvent[] {
  const { monster, rolls, points, score } = stored;
  let strengthLeft = stored.strength;
  const rounds = rolls.map((rolled, index): ShownEvent => {
    const strength = strengthLeft;
    const won = rolled > strength;
    if (!won) strengthLeft = weakened(strength, stored.weaken);
    return { type: 'round-fought', round: index + 1, roll: rolled, strength, won, strengthLeft };
  });
  return [
    { type: 'monster-met', monster, strength: stored.strength },
    ...rounds,
    { type: 'monster-defeated', monster, points, score },
  ];
}

function weakened(strength: number, weaken: number): number {
  return Math.max(0, strength - weaken);
}

function roll(dice: Dice, { min, max }: Range): number {
  return dice.integer(min, max);
}
