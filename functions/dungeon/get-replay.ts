import { dungeonActions } from '../../api/dungeon.ts';
import { dungeon } from '../../core/dungeon/game.ts';
import { handleGetReplay } from '../platform/matches/read.ts';

export default handleGetReplay(dungeonActions.getReplay, dungeon);
