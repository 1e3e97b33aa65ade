// `turnkeep`: what it takes to write a game. Each export is a lasting promise.
export { defineGame } from './engine/define-game.ts';
export { illegalMove } from './engine/rule-error.ts';

export type { Dice } from './engine/dice.ts';
export type {
  AnyGame,
  EventOf,
  Game,
  MoveOf,
  Outcome,
  Seat,
  StateOf,
  Step,
  Viewer,
  ViewOf,
} from './engine/game.ts';
export type { FinishEvent, TurnEvent } from './engine/hooks.ts';
