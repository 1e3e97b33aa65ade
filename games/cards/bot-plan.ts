// The bot thinks by playing the real rules on a game of its own, built from its view alone.
import { attack } from './attack.ts';
import type { Balance } from './balance.ts';
import { playCard } from './play.ts';
import type { AttackMove, CreatureView, PlayerView, PlayMove, View } from './schemas.ts';
import type { CardGame, Condition, Player } from './state.ts';

export type Action = PlayMove | AttackMove;

/** The actions chosen so far in a turn, and the game after them. */
export interface Plan {
  actions: readonly Action[];
  game: CardGame;
}

export function emptyPlan({ activeSeat, players }: View): Plan {
  const game = {
    players: players.map(playerFromView),
    activeSeat,
    turnSeconds: null,
    turnStartedAt: 0,
    loss: null,
  };
  return { actions: [], game };
}

export function extended(balance: Balance, plan: Plan, actions: readonly Action[]): Plan {
  const game = actions.reduce((before, action) => after(balance, before, action), plan.game);
  return { actions: [...plan.actions, ...actions], game };
}

function after(balance: Balance, game: CardGame, action: Action): CardGame {
  return (action.type === 'play' ? playCard(balance, game, action) : attack(balance, game, action))
    .state;
}

/** What the view hides is left empty: neither a deck nor the enemy's hand acts within a turn. */
function playerFromView({ hero, life, mana, turn, hand, board }: PlayerView): Player {
  return {
    hero: { name: hero, life },
    mana,
    turn,
    deck: [],
    usedIds: [],
    hand: hand ?? [],
    board: board.map((creature) => ({
      id: creature.id,
      catalogId: creature.catalogId,
      life: creature.life,
      condition: conditionOf(creature),
    })),
  };
}

function conditionOf({ ready, frozen }: CreatureView): Condition {
  if (frozen) return 'frozen';
  return ready ? 'ready' : 'has-attacked';
}
