import { cardsActions } from '../../api/cards.ts';
import { cards } from '../../core/cards/game.ts';
import { handleGetReplay } from '../platform/matches/read.ts';

export default handleGetReplay(cardsActions.getReplay, cards);
