import { duel } from '../../core/duel/game.ts';
import { stateOf } from '../../core/engine/built-in.ts';
import type { Hosting } from '../matches/hosted-game.ts';
import { titleOfSides } from '../matches/titles.ts';

const hosting: Hosting = {
  titleOf(match) {
    const state = stateOf(duel, match);
    return state && titleOfSides(state.fighters.map(({ name }) => name));
  },
};

export default hosting;
