import { skirmishActions } from '../../api/skirmish.ts';
import { skirmish } from '../../core/skirmish/game.ts';
import { handleGetLog } from '../platform/matches/read.ts';

export default handleGetLog(skirmishActions.getLog, skirmish);
