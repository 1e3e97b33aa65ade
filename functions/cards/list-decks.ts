import { cardsActions, type StoredDeck } from '../../api/cards.ts';
import { handle } from '../platform/handler.ts';
import { listNewestFirst } from '../platform/paging.ts';
import { decksOf, loadOwnHero } from './collection.ts';

export default handle(cardsActions.listDecks, async (call) => {
  const hero = await loadOwnHero(call, call.id);
  return listNewestFirst<StoredDeck>(call, decksOf(hero.id));
});
