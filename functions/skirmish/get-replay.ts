import { skirmishActions } from '../../api/skirmish.ts';
import { skirmish } from '../../core/skirmish/game.ts';
import { handleGetReplay } from '../platform/matches/read.ts';

export default handleGetReplay(skirmishActions.getReplay, skirmish);
