import { cardsActions } from '../../api/cards.ts';
import { handleJoin } from '../platform/matches/join.ts';
import { loadSide } from './collection.ts';
import { hostedCards } from './hosting.ts';

export default handleJoin(cardsActions.join, hostedCards, (call) => loadSide(call, call.body.deck));
