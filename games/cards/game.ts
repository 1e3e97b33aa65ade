import { defineGame, type Context, type Seat } from 'turnkeep';
import { described, itemAt } from 'turnkeep/kit';
import * as z from 'zod/mini';
import { withBalances } from '../shared/balances.ts';
import { titleOfSides } from '../shared/titles.ts';
import { attack } from './attack.ts';
import { BALANCES, type Balance } from './balance.ts';
import { chooseMove } from './bot.ts';
import { catalogOf } from './catalog.ts';
import { claimTimeout, lose, outcomeOf } from './endings.ts';
import { evaluate } from './evaluate.ts';
import { imagine } from './imagine.ts';
import { legalMoves } from './legal-moves.ts';
import { narrateInBulgarian } from './narrate-bulgarian.ts';
import { narrateInEnglish } from './narrate-english.ts';
import { playCard } from './play.ts';
import { catalogSchema, eventSchema, moveSchema, viewSchema, type Move } from './schemas.ts';
import { simulationWith } from './simulation.ts';
import type { CardGame, CardsStep, Entrant, Input } from './state.ts';
import { endTurn, startGame } from './turns.ts';
import { showEvent, viewOf } from './view.ts';

const schemas = {
  // The metagame makes it from a deck's id.
  entry: z.custom<Entrant>(),
  listing: z.object({
    hero: described(z.string(), {
      description: "The name of the host's hero.",
      examples: ['Marko'],
    }),
  }),
  move: moveSchema,
  view: viewSchema,
  event: eventSchema,
  catalog: catalogSchema,
};

/**
 * A card game for two, with hidden hands.
 *
 * @example
 * const { verified } = verifyReplay(cards, replay);
 */
export default withBalances(cardsWith, BALANCES);

export function cardsWith(balance: Balance) {
  return defineGame({
    name: 'cards',
    instructions:
      "Two heroes fight with decks of creatures and spells, and neither sees the other's hand.",
    seats: 2,
    schemas,
    publicMoves: true,
    reveal: 'everyone',
    // Only a match that an earlier release stored has a `turnSeconds` of its own.
    toInput: ({ turnSeconds }: { turnSeconds?: number }, sides): Input => ({
      sides: [...sides],
      turnSeconds: turnSeconds ?? null,
    }),
    fromInput: ({ sides, turnSeconds }) => ({
      setup: turnSeconds === null ? {} : { turnSeconds },
      entries: sides,
    }),
    start: (input, context) => startGame(balance, input, context),
    toAct: ({ activeSeat }) => [activeSeat],
    outOfTurn: (_game, _seat, { type }) => type === 'concede' || type === 'claim-timeout',
    apply: (game, seat, move, context) => apply(balance, game, seat, move, context),
    onLeave: (game, seat, { timedOut }) => lose(game, seat, timedOut ? 'timed-out' : 'conceded'),
    view: (game, viewer) => viewOf(balance, game, viewer),
    legalMoves: (game, seat, now) => legalMoves(balance, game, seat, now),
    outcome: (game) => outcomeOf(game),
    turnSeconds: null,
    rated: true,
    show: (event, viewer) => showEvent(event, viewer),
    narrators: {
      en: (event, view) => narrateInEnglish(balance, event, view),
      bg: (event, view) => narrateInBulgarian(balance, event, view),
    },
    bot: (view) => chooseMove(balance, view),
    imagine: (view, { dice }) => imagine(balance, view, dice),
    evaluate: (game) => evaluate(balance, game),
    botEntry: { hero: 'Bot', deck: itemAt(balance.starterDecks, 0).cards },
    title: ({ players }) => titleOfSides(players.map(({ hero }) => hero.name)),
    listing: ({ hero }) => ({ title: hero, hero }),
    catalog: () => catalogOf(balance),
    balance,
    simulation: () => simulationWith(balance),
  });
}

function apply(
  balance: Balance,
  game: CardGame,
  seat: Seat,
  move: Move,
  context: Context,
): CardsStep {
  switch (move.type) {
    case 'play':
      return playCard(balance, game, move);
    case 'attack':
      return attack(balance, game, move);
    case 'end-turn':
      return endTurn(balance, game, context);
    case 'concede':
      return lose(game, seat, 'conceded');
    case 'claim-timeout':
      return claimTimeout(game, seat, context.now);
  }
}
