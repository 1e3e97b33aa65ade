import { cardsActions } from '../../api/cards.ts';
import { handle } from '../platform/handler.ts';
import { retrying } from '../platform/retrying.ts';
import { remove } from '../platform/writes.ts';
import { loadOwnDeck } from './collection.ts';

export default handle(cardsActions.removeDeck, async (call) => {
  const { item, row } = await loadOwnDeck(call, call.id);
  await retrying(call, () => call.table.write(remove(item), remove(row)));
  return undefined;
});
