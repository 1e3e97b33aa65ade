import { cardsActions, type Listing } from '../../api/cards.ts';
import { handle } from '../platform/handler.ts';
import { listRanking } from '../platform/paging.ts';
import { LOBBY } from './hosting.ts';

export default handle(cardsActions.getLobby, (call) => listRanking<Listing>(call, LOBBY));
