import { cardsActions } from '../../api/cards.ts';
import { cards } from '../../core/cards/game.ts';
import { handleGetLog } from '../platform/matches/read.ts';

export default handleGetLog(cardsActions.getLog, cards);
