import type { Context, Game, Seat } from '../engine/game.ts';
import { attack } from './attack.ts';
import { chooseMove } from './bot.ts';
import { claimTimeout, deadlineOf, lose, outcomeOf } from './endings.ts';
import { legalMoves } from './legal-moves.ts';
import { narrateInBulgarian } from './narrate-bulgarian.ts';
import { narrateInEnglish } from './narrate-english.ts';
import { playCard } from './play.ts';
import {
  moveSchema,
  shownSchema,
  viewSchema,
  type Move,
  type Shown,
  type View,
} from './schemas.ts';
import type { CardGame, CardsEvent, CardsStep, Input, Side } from './state.ts';
import { endTurn, startGame } from './turns.ts';
import { showEvent, viewOf } from './view.ts';

export type { Input, Side };

export interface CardsTypes {
  input: Input;
  entrant: Side;
  fixed: never;
  state: CardGame;
  move: Move;
  event: CardsEvent;
  shown: Shown;
  view: View;
}

const SEATS = 2;

export const cards: Game<CardsTypes> = {
  name: 'cards',
  rulesVersion: 1,
  schemas: { move: moveSchema, shown: shownSchema, view: viewSchema },
  joining: {
    isFull: ({ sides }) => sides.length === SEATS,
    add: (input, side) => ({ ...input, sides: [...input.sides, side] }),
    withdrawal: { type: 'concede' },
  },
  start: startGame,
  apply,
  toAct: ({ activeSeat }) => [activeSeat],
  allowsOutOfTurn: ({ type }) => type === 'concede' || type === 'claim-timeout',
  legalMoves,
  deadline: deadlineOf,
  outcome: outcomeOf,
  view: viewOf,
  show: showEvent,
  narrators: { en: narrateInEnglish, bg: narrateInBulgarian },
  bot: chooseMove,
};

function apply(game: CardGame, seat: Seat, move: Move, context: Context): CardsStep {
  switch (move.type) {
    case 'play':
      return playCard(game, move);
    case 'attack':
      return attack(game, move);
    case 'end-turn':
      return endTurn(game, context);
    case 'concede':
      return lose(game, seat, 'conceded');
    case 'claim-timeout':
      return claimTimeout(game, seat, context.now);
  }
}
