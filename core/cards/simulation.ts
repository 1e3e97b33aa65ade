import * as z from 'zod/mini';
import { listOf } from '../engine/schemas.ts';
import type { Simulation } from '../engine/simulation.ts';
import { chooseMove } from './bot.ts';
import { checkDeck, starterDeck } from './deck.ts';
import { cards, type CardsTypes, type Side } from './game.ts';
import { deckCardsSchema } from './schemas.ts';
import { STARTER_DECKS } from './starter-decks.ts';
import { viewOf } from './view.ts';

const STARTER_IDS = STARTER_DECKS.map(({ id }) => id);

const simulationSetupSchema = z.strictObject({
  decks: listOf(z.union([z.enum(STARTER_IDS), deckCardsSchema]), 2, 2),
});
export type SimulationSetup = z.infer<typeof simulationSetupSchema>;

export const cardsSimulation: Simulation<CardsTypes, SimulationSetup> = {
  game: cards,
  setupSchema: simulationSetupSchema,
  input: ({ decks }) => ({ sides: decks.map(sideOf), turnSeconds: null }),
  sides: ({ decks }) => decks.map(sideOf).map(({ hero }) => hero),
  chooseMove: (game, seat) => chooseMove(viewOf(game, seat)),
  turnsTaken: ({ players }) => players.reduce((turns, { turn }) => turns + turn, 0),
  contenders: STARTER_IDS,
  pairing: (first, second) => ({ decks: [first, second] }),
};

function sideOf(deck: string | string[], index: number): Side {
  const isStarter = typeof deck === 'string';
  const ids = isStarter ? (starterDeck(deck)?.cards ?? []) : deck;
  checkDeck(ids, `decks[${index}]`);
  return { hero: isStarter ? deck : `deck ${index + 1}`, deck: ids };
}
