import { advancing, type BattleTypes } from '../engine/advance.ts';
import type { Game } from '../engine/game.ts';
import { itemAt } from '../engine/lists.ts';
import { narrateInEnglish } from './narrate-english.ts';
import { narrateInRussian } from './narrate-russian.ts';
import {
  moveSchema,
  shownSchema,
  viewSchema,
  type FighterView,
  type Shown,
  type View,
} from './schemas.ts';
import {
  isAlive,
  outcomeOf,
  startingState,
  type Fighter,
  type SkirmishInput,
  type SkirmishState,
} from './state.ts';
import { takeTurn } from './turn.ts';
import { WEAPONS } from './weapons.ts';

export type SkirmishTypes = BattleTypes<SkirmishInput, SkirmishState, Shown, View>;

export const skirmish: Game<SkirmishTypes> = {
  name: 'skirmish',
  rulesVersion: 1,
  schemas: { move: moveSchema, shown: shownSchema, view: viewSchema },
  start: (input) => ({ state: startingState(input), events: [] }),
  ...advancing({ takeTurn, outcome: outcomeOf }),
  view: viewOf,
  narrators: { en: narrateInEnglish, ru: narrateInRussian },
};

function viewOf({ round, turn, next, holdRange, fighters }: SkirmishState): View {
  const views = fighters.map((fighter) => viewOfFighter(fighter, fighters));
  return { round, turn, next, holdRange, fighters: views };
}

function viewOfFighter(fighter: Fighter, everyone: readonly Fighter[]): FighterView {
  const { name, life, mana, position, stats, enemy } = fighter;
  const isFighting = enemy !== null && isAlive(fighter) && isAlive(itemAt(everyone, enemy));
  return {
    name,
    class: fighter.class,
    life,
    mana,
    position,
    weapon: viewOfWeapon(fighter),
    stats,
    enemy: isFighting ? enemy : null,
  };
}

function viewOfWeapon({ weapon }: Fighter): FighterView['weapon'] {
  const { id, name, range, durability: startingDurability } = WEAPONS[weapon.id];
  return { id, name, durability: weapon.durability, startingDurability, range };
}
