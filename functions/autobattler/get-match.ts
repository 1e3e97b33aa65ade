import { autobattlerActions } from '../../api/autobattler.ts';
import { autobattler } from '../../core/autobattler/game.ts';
import { handleGetMatch } from '../platform/matches/read.ts';

export default handleGetMatch(autobattlerActions.getMatch, autobattler);
