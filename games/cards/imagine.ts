// Games that are built from a view alone, for the bots to think with.
import type { Dice, Seat } from 'turnkeep';
import type { Balance } from './balance.ts';
import { freshId } from './draw.ts';
import type { CreatureView, PlayerView, View } from './schemas.ts';
import type { CardGame, Condition, Player } from './state.ts';

/** What the view hides is left empty. */
export function visibleGame({ activeSeat, players }: View): CardGame {
  return {
    players: players.map(playerFromView),
    activeSeat,
    turnSeconds: null,
    turnStartedAt: 0,
    loss: null,
  };
}

export function imagine(balance: Balance, view: View, dice: Dice): CardGame {
  const players = view.players.map((shown, seat) => imaginedPlayer(balance, shown, seat, dice));
  return { ...visibleGame(view), players };
}

/** A view names no deck, not even the viewer's, so any card of a starter deck may come. */
function imaginedPlayer(balance: Balance, shown: PlayerView, seat: Seat, dice: Dice): Player {
  const player = playerFromView(shown);
  const someCard = (): string => dice.pick(dice.pick(balance.starterDecks).cards);
  const hand = [...player.hand];
  const usedIds = [...hand, ...player.board].map(({ id }) => id);
  while (hand.length < shown.handSize) {
    const id = freshId(seat, usedIds, dice);
    usedIds.push(id);
    hand.push({ id, catalogId: someCard() });
  }
  return { ...player, hand, usedIds, deck: Array.from({ length: shown.deckSize }, someCard) };
}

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
