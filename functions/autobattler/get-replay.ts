import { autobattlerActions } from '../../api/autobattler.ts';
import { autobattler } from '../../core/autobattler/game.ts';
import { handleGetReplay } from '../platform/matches/read.ts';

export default handleGetReplay(autobattlerActions.getReplay, autobattler);
