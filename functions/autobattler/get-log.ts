import { autobattlerActions } from '../../api/autobattler.ts';
import { autobattler } from '../../core/autobattler/game.ts';
import { handleGetLog } from '../platform/matches/read.ts';

export default handleGetLog(autobattlerActions.getLog, autobattler);
