import { advancing, type BattleTypes } from '../engine/advance.ts';
import type { Game } from '../engine/game.ts';
import { reachOf, type Fighter } from './fighter.ts';
import { narrateInChinese } from './narrate-chinese.ts';
import { narrateInEnglish } from './narrate-english.ts';
import {
  moveSchema,
  shownSchema,
  viewSchema,
  type FighterView,
  type Shown,
  type View,
} from './schemas.ts';
import { outcomeOf, sideToAct, startingState, type DuelInput, type DuelState } from './state.ts';
import { takeTurn } from './turn.ts';

export type DuelTypes = BattleTypes<DuelInput, DuelState, Shown, View>;

export const duel: Game<DuelTypes> = {
  name: 'duel',
  rulesVersion: 1,
  schemas: { move: moveSchema, shown: shownSchema, view: viewSchema },
  start: (input) => ({ state: startingState(input), events: [] }),
  ...advancing({ takeTurn, outcome: outcomeOf }),
  view: viewOf,
  narrators: { en: narrateInEnglish, zh: narrateInChinese },
};

function viewOf(state: DuelState): View {
  const { turn, arena, distance, fighters } = state;
  const next = outcomeOf(state) ? null : sideToAct(state);
  return { turn, next, arena, distance, fighters: fighters.map(viewOfFighter) };
}

function viewOfFighter(fighter: Fighter): FighterView {
  const { name, profession, life, startingLife, attack, weapon, armor, status } = fighter;
  const reach = reachOf(fighter);
  return { name, profession, life, startingLife, attack, reach, weapon, armor, status };
}
