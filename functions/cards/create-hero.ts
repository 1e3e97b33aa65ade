import { cardsActions } from '../../api/cards.ts';
import { handle } from '../platform/handler.ts';
import { writeOnce } from '../platform/receipts.ts';
import { saveHero } from './collection.ts';

export default handle(cardsActions.createHero, (call) =>
  writeOnce(call, (id) => {
    const hero = { id, name: call.body.name };
    return { reply: hero, writes: saveHero(call, hero) };
  }),
);
