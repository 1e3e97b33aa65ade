import { skirmishActions } from '../../api/skirmish.ts';
import { skirmish } from '../../core/skirmish/game.ts';
import { handleMove } from '../platform/matches/move.ts';

export default handleMove(skirmishActions.move, { game: skirmish });
