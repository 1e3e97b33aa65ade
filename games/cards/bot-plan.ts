// The bot thinks by playing the real rules on a game of its own, built from its view alone.
import { attack } from './attack.ts';
import type { Balance } from './balance.ts';
import { visibleGame } from './imagine.ts';
import { playCard } from './play.ts';
import type { AttackMove, PlayMove, View } from './schemas.ts';
import type { CardGame } from './state.ts';

export type Action = PlayMove | AttackMove;

/** The actions chosen so far in a turn, and the game after them. */
export interface Plan {
  actions: readonly Action[];
  game: CardGame;
}

/** Neither a deck nor the enemy's hand acts within a turn, so a plan needs no guess at them. */
export function emptyPlan(view: View): Plan {
  return { actions: [], game: visibleGame(view) };
}

export function extended(balance: Balance, plan: Plan, actions: readonly Action[]): Plan {
  const game = actions.reduce((before, action) => after(balance, before, action), plan.game);
  return { actions: [...plan.actions, ...actions], game };
}

function after(balance: Balance, game: CardGame, action: Action): CardGame {
  return (action.type === 'play' ? playCard(balance, game, action) : attack(balance, game, action))
    .state;
}
