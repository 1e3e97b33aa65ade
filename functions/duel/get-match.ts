import { duelActions } from '../../api/duel.ts';
import { duel } from '../../core/duel/game.ts';
import { handleGetMatch } from '../platform/matches/read.ts';

export default handleGetMatch(duelActions.getMatch, duel);
