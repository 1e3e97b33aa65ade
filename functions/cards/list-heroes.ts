import { cardsActions, type CardsHero } from '../../api/cards.ts';
import { handle } from '../platform/handler.ts';
import { listNewestFirst } from '../platform/paging.ts';
import { heroesOf } from './collection.ts';

export default handle(cardsActions.listHeroes, (call) =>
  listNewestFirst<CardsHero>(call, heroesOf(call.caller.id)),
);
