import { dungeonActions } from '../../api/dungeon.ts';
import { dungeon } from '../../core/dungeon/game.ts';
import { handleGetLog } from '../platform/matches/read.ts';

export default handleGetLog(dungeonActions.getLog, dungeon);
