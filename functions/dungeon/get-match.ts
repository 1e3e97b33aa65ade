import { dungeonActions } from '../../api/dungeon.ts';
import { dungeon } from '../../core/dungeon/game.ts';
import { handleGetMatch } from '../platform/matches/read.ts';

export default handleGetMatch(dungeonActions.getMatch, dungeon);
