import { duelActions } from '../../api/duel.ts';
import { duel } from '../../core/duel/game.ts';
import { handleGetReplay } from '../platform/matches/read.ts';

export default handleGetReplay(duelActions.getReplay, duel);
