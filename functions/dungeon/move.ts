import { dungeonActions } from '../../api/dungeon.ts';
import { handleMove } from '../platform/matches/move.ts';
import { hostedDungeon } from './hosting.ts';

export default handleMove(dungeonActions.move, hostedDungeon);
