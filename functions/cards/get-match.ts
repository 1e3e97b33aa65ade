import { cardsActions } from '../../api/cards.ts';
import { cards } from '../../core/cards/game.ts';
import { handleGetMatch } from '../platform/matches/read.ts';

export default handleGetMatch(cardsActions.getMatch, cards);
