import { cardsActions } from '../../api/cards.ts';
import { checkDeck } from '../../core/cards/deck.ts';
import { cards } from '../../core/cards/game.ts';
import { handle } from '../platform/handler.ts';
import { writeOnce } from '../platform/receipts.ts';
import { loadOwnHero, saveDeck } from './collection.ts';

export default handle(cardsActions.createDeck, (call) =>
  writeOnce(call, async (id) => {
    const hero = await loadOwnHero(call, call.id);
    checkDeck(cards.balance, call.body.cards);
    const deck = { id, hero: hero.id, ...call.body };
    return { reply: deck, writes: saveDeck(call, hero, deck) };
  }),
);
