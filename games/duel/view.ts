import type { Balance } from './balance.ts';
import { reachOf, type Fighter } from './fighter.ts';
import type { FighterView, View } from './schemas.ts';
import { outcomeOf, sideToAct, type DuelState } from './state.ts';

export function viewOf(balance: Balance, state: DuelState): View {
  const { turn, arena, distance, fighters } = state;
  const next = outcomeOf(balance, state) ? null : sideToAct(state);
  const views = fighters.map((fighter) => viewOfFighter(balance, fighter));
  return { turn, next, arena, distance, fighters: views };
}

function viewOfFighter(balance: Balance, fighter: Fighter): FighterView {
  const { name, profession, life, startingLife, attack, weapon, armor, status } = fighter;
  const reach = reachOf(balance, fighter);
  return { name, profession, life, startingLife, attack, reach, weapon, armor, status };
}
