import { autobattler } from './autobattler/game.ts';
import { autobattlerSimulation } from './autobattler/simulation.ts';
import { cards } from './cards/game.ts';
import { cardsSimulation } from './cards/simulation.ts';
import { duel } from './duel/game.ts';
import { duelSimulation } from './duel/simulation.ts';
import { dungeon } from './dungeon/game.ts';
import type { Game, GameTypes } from './engine/game.ts';
import type { Simulation } from './engine/simulation.ts';
import type { GameName } from './game-names.ts';
import { skirmish } from './skirmish/game.ts';
import { skirmishSimulation } from './skirmish/simulation.ts';

export const GAMES: Record<GameName, Game<GameTypes>> = {
  dungeon,
  duel,
  skirmish,
  autobattler,
  cards,
};

/** The games that can play themselves. */
export const SIMULATIONS: Partial<Record<GameName, Simulation<GameTypes, unknown>>> = {
  duel: duelSimulation,
  skirmish: skirmishSimulation,
  autobattler: autobattlerSimulation,
  cards: cardsSimulation,
};
