import { skirmishActions } from '../../api/skirmish.ts';
import { skirmish } from '../../core/skirmish/game.ts';
import { handleGetMatch } from '../platform/matches/read.ts';

export default handleGetMatch(skirmishActions.getMatch, skirmish);
