import { duelActions } from '../../api/duel.ts';
import { duel } from '../../core/duel/game.ts';
import { makeInput } from '../../core/duel/setup.ts';
import { handleStart } from '../platform/matches/start.ts';

export default handleStart(duelActions.start, {
  game: duel,
  prepare: (setup) => ({ input: makeInput(setup) }),
});
