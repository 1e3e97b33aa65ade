import { expect } from 'vitest';
import { advance } from '../../../games/shared/advance.ts';
import { parseInput } from '../../../core/engine/validation/parse-input.ts';
import { BALANCE_1 } from '../../../games/skirmish/balance.ts';
import skirmish from '../../../games/skirmish/game.ts';
import { setupSchema } from '../../../games/skirmish/schemas.ts';
import { makeInput } from '../../../games/skirmish/setup.ts';
import { scriptedContext } from '../../support/scripted-dice.ts';

const NAMES = ['Ada', 'Bo', 'Cy', 'Di'];

export const inputOf = (setup) => makeInput(BALANCE_1, parseInput(setupSchema, setup));

/** `now` overrides the fighter's state, as if the skirmish were under way. */
export const at = (position, fighterClass = 'player', { stats, ...now } = {}) => ({
  setup: { class: fighterClass, position, stats },
  now,
});

/** An attack's rolls, in the order they are made. By default it lands at half force, without wear. */
export function blow({
  wear = 0,
  force = 0.5,
  surge = [],
  block = 0,
  dodge = 0,
  shield = [],
} = {}) {
  return [wear, force, surge, block, dodge, shield].flat();
}

export const BLOCKED_BLOW = blow({ block: 0.999, dodge: [] });

/** Plays Ada, Bo, Cy and Di, and checks that the turns took exactly these rolls. */
export function fight(fighters, { turns = 1, rolls = [], round = 1, holdRange } = {}) {
  const context = scriptedContext(...rolls);
  const setups = fighters.map(({ setup }, side) => ({ name: NAMES[side], ...setup }));
  const start = skirmish.start(inputOf({ fighters: setups, holdRange }), context).state;
  const underWay = start.fighters.map((fighter, side) => ({ ...fighter, ...fighters[side].now }));
  const { state, events } = skirmish.apply(
    { ...start, round, fighters: underWay },
    0,
    advance(turns),
    context,
  );
  expect(context.dice.unused).toBe(0);
  const view = skirmish.view(state, null);
  return {
    view,
    fighters: view.fighters,
    types: events.map(({ type }) => type),
    all: (type) => events.filter((event) => event.type === type),
    first: (type) => events.find((event) => event.type === type),
    outcome: skirmish.outcome(state),
    lines: (language) => events.map((event) => skirmish.narrators[language](event, view)),
  };
}

/** One attack, from exactly the distance at which the two are placed. */
export const exchange = (attacker, defender, rolls = blow()) =>
  fight(
    [
      { ...attacker, setup: { ...attacker.setup, stats: { ...attacker.setup.stats, speed: 0 } } },
      defender,
    ],
    { rolls },
  );
