import * as z from 'zod/mini';
import type { Simulation } from 'turnkeep';
import { lenient, lineupFrom, listOf } from 'turnkeep/kit';
import type { Balance } from './balance.ts';
import { chooseMove } from './bot.ts';
import { checkDeck, starterDeck } from './deck.ts';
import { deckCardsSchema, type Move } from './schemas.ts';
import type { CardGame, Entrant, Input } from './state.ts';
import { viewOf } from './view.ts';

export function simulationWith(balance: Balance): Simulation<Input, CardGame, Move> {
  const starters = balance.starterDecks.map(({ id }) => id);
  const file = z.strictObject({
    decks: listOf(z.union([z.enum(starters), deckCardsSchema]), 2, 2),
  });
  return {
    lineup: lineupFrom(lenient(file), ({ decks }) => {
      const sides = decks.map((deck, index) => entrantWith(balance, deck, index));
      return { input: { sides, turnSeconds: null }, sides: sides.map(({ hero }) => hero) };
    }),
    chooseMove: (game, seat) => chooseMove(balance, viewOf(balance, game, seat)),
    turnsTaken: ({ players }) => players.reduce((turns, { turn }) => turns + turn, 0),
    matrix: { contenders: starters, pairing: (first, second) => ({ decks: [first, second] }) },
  };
}

function entrantWith(balance: Balance, deck: string | string[], index: number): Entrant {
  const isStarter = typeof deck === 'string';
  const ids = isStarter ? (starterDeck(balance, deck)?.cards ?? []) : deck;
  checkDeck(balance, ids, `decks[${index}]`);
  return { hero: isStarter ? deck : `deck ${index + 1}`, deck: ids };
}
