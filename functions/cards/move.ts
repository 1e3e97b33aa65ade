import { cardsActions } from '../../api/cards.ts';
import { handleMove } from '../platform/matches/move.ts';
import { hostedCards } from './hosting.ts';

export default handleMove(cardsActions.move, hostedCards);
