import { defineBuiltInGame, type BuiltInRules } from '../engine/built-in.ts';
import type { Context, Seat } from '../engine/game.ts';
import { itemAt } from '../engine/lists.ts';
import { attack } from './attack.ts';
import { BALANCE_1, type Balance } from './balance.ts';
import { chooseMove } from './bot.ts';
import { catalogOf } from './catalog.ts';
import { claimTimeout, deadlineOf, lose, outcomeOf } from './endings.ts';
import { legalMoves } from './legal-moves.ts';
import { narrateInBulgarian } from './narrate-bulgarian.ts';
import { narrateInEnglish } from './narrate-english.ts';
import { playCard } from './play.ts';
import {
  catalogSchema,
  entrySchema,
  eventSchema,
  moveSchema,
  setupSchema,
  viewSchema,
  type Move,
  type Setup,
} from './schemas.ts';
import { simulationWith } from './simulation.ts';
import type { CardGame, CardsEvent, CardsStep, Entrant, Input } from './state.ts';
import { endTurn, startGame } from './turns.ts';
import { showEvent, viewOf } from './view.ts';

const schemas = {
  setup: setupSchema,
  entry: entrySchema,
  move: moveSchema,
  view: viewSchema,
  event: eventSchema,
  catalog: catalogSchema,
};

export interface CardsTypes {
  schemas: typeof schemas;
  balance: Balance;
  input: Input;
  entry: Entrant;
  fixed: never;
  state: CardGame;
  event: CardsEvent;
}

export const cards = defineBuiltInGame<CardsTypes>(cardsWith, [BALANCE_1]);

export function cardsWith(balance: Balance): BuiltInRules<CardsTypes> {
  return {
    name: 'cards',
    seats: 2,
    schemas,
    toInput: ({ turnSeconds }: Setup, sides) => ({
      sides: [...sides],
      turnSeconds: turnSeconds ?? null,
    }),
    fromInput: ({ sides, turnSeconds }) => ({
      setup: turnSeconds === null ? {} : { turnSeconds },
      entries: sides,
    }),
    start: (input, context) => startGame(balance, input, context),
    toAct: ({ activeSeat }) => [activeSeat],
    allowsOutOfTurn: ({ type }) => type === 'concede' || type === 'claim-timeout',
    withdrawal: { type: 'concede' },
    apply: (game, seat, move, context) => apply(balance, game, seat, move, context),
    onLeave: (game, seat, { timedOut }) => lose(game, seat, timedOut ? 'timed-out' : 'conceded'),
    view: (game, viewer) => viewOf(balance, game, viewer),
    legalMoves: (game, seat, now) => legalMoves(balance, game, seat, now),
    outcome: outcomeOf,
    turnSeconds: null,
    rated: true,
    turnLimit: ({ turnSeconds }) => turnSeconds,
    deadline: deadlineOf,
    show: showEvent,
    narrators: {
      en: (event, view) => narrateInEnglish(balance, event, view),
      bg: (event, view) => narrateInBulgarian(balance, event, view),
    },
    bot: (view) => chooseMove(balance, view),
    botEntry: { deck: itemAt(balance.starterDecks, 0).id },
    catalog: () => catalogOf(balance),
    simulation: () => simulationWith(balance),
  };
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
