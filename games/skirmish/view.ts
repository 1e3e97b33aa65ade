import { itemAt } from 'turnkeep/kit';
import type { Balance } from './balance.ts';
import type { FighterView, View } from './schemas.ts';
import { isAlive, type Fighter, type SkirmishState } from './state.ts';

export function viewOf(
  balance: Balance,
  { round, turn, next, holdRange, fighters }: SkirmishState,
): View {
  const views = fighters.map((fighter) => viewOfFighter(balance, fighter, fighters));
  return { round, turn, next, holdRange, fighters: views };
}

function viewOfFighter(
  balance: Balance,
  fighter: Fighter,
  everyone: readonly Fighter[],
): FighterView {
  const { name, life, mana, position, stats, enemy } = fighter;
  const isFighting = enemy !== null && isAlive(fighter) && isAlive(itemAt(everyone, enemy));
  return {
    name,
    class: fighter.class,
    life,
    mana,
    position,
    weapon: viewOfWeapon(balance, fighter),
    stats,
    enemy: isFighting ? enemy : null,
  };
}

function viewOfWeapon(balance: Balance, { weapon }: Fighter): FighterView['weapon'] {
  const { id, name, range, durability: startingDurability } = balance.weapons[weapon.id];
  return { id, name, durability: weapon.durability, startingDurability, range };
}
