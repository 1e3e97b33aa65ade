import type { Dice, Seat } from 'turnkeep';
import { itemAt } from 'turnkeep/kit';
import type { Balance } from './balance.ts';
import { playerAt, step, withPlayer, type CardGame, type CardsStep } from './state.ts';

const SEAT_LETTERS = ['a', 'b'];
/** Over twice as many numbers as a deck has cards, so a free one soon comes up. */
const ID_NUMBERS = { min: 10, max: 99 };

export function drawCard(balance: Balance, game: CardGame, seat: Seat, dice: Dice): CardsStep {
  const { deck, hand, usedIds } = playerAt(game, seat);
  const [catalogId] = deck;
  if (catalogId === undefined) return step(game, { type: 'deck-empty', seat });

  const card = { id: freshId(seat, usedIds, dice), catalogId };
  const hasRoom = hand.length < balance.maxHandCards;
  const state = withPlayer(game, seat, {
    deck: deck.slice(1),
    usedIds: [...usedIds, card.id],
    hand: hasRoom ? [...hand, card] : hand,
  });
  return step(state, { type: hasRoom ? 'card-drawn' : 'card-discarded', seat, card });
}

/** Rolled, because a counter would tell the opponent where in the deck a played card had lain. */
export function freshId(seat: Seat, usedIds: readonly string[], dice: Dice): string {
  for (;;) {
    const id = `${itemAt(SEAT_LETTERS, seat)}${dice.integer(ID_NUMBERS.min, ID_NUMBERS.max)}`;
    if (!usedIds.includes(id)) return id;
  }
}
