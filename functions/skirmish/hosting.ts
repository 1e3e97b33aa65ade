import { skirmish } from '../../core/skirmish/game.ts';
import { stateOf } from '../../core/engine/built-in.ts';
import type { Hosting } from '../matches/hosted-game.ts';
import { titleOfSides } from '../matches/titles.ts';

const hosting: Hosting = {
  titleOf(match) {
    const state = stateOf(skirmish, match);
    return state && titleOfSides(state.fighters.map(({ name }) => name));
  },
};

export default hosting;
