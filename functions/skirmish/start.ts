import { skirmishActions } from '../../api/skirmish.ts';
import { skirmish } from '../../core/skirmish/game.ts';
import { makeInput } from '../../core/skirmish/setup.ts';
import { handleStart } from '../platform/matches/start.ts';

export default handleStart(skirmishActions.start, {
  game: skirmish,
  prepare: (setup) => ({ input: makeInput(setup) }),
});
