import { duelActions } from '../../api/duel.ts';
import { duel } from '../../core/duel/game.ts';
import { handleMove } from '../platform/matches/move.ts';

export default handleMove(duelActions.move, { game: duel });
