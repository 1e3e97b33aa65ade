import { duelActions } from '../../api/duel.ts';
import { duel } from '../../core/duel/game.ts';
import { handleGetLog } from '../platform/matches/read.ts';

export default handleGetLog(duelActions.getLog, duel);
