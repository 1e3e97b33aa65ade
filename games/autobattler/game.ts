import * as z from 'zod/mini';
import { defineGame, illegalMove, type Dice } from 'turnkeep';
import type { FullStep } from '../shared/step.ts';
import { withBalances } from '../shared/balances.ts';
import { titleOfSides } from '../shared/titles.ts';
import { BALANCES, type Balance } from './balance.ts';
import { catalogOf } from './catalog.ts';
import {
  fight,
  otherSide,
  rollSpoils,
  unfoldExchange,
  type Exchange,
  type FightInput,
  type FoughtFight,
  type Pair,
} from './fight.ts';
import { lifeOf, pointsEarned, type Fighter } from './hero.ts';
import { levelAt } from './levels.ts';
import { narrateInEnglish, narrateInPolish } from './narration.ts';
import {
  catalogSchema,
  eventSchema,
  viewSchema,
  type AutobattlerView,
  type ShownEvent,
} from './schemas.ts';
import { simulationWith } from './simulation.ts';

const schemas = {
  // The metagame makes it from the two heroes' ids.
  setup: z.custom<FightInput>(),
  move: z.never('A fight has no moves; leave this out.'),
  view: viewSchema,
  event: eventSchema,
  catalog: catalogSchema,
};

type AutobattlerEvent = ShownEvent | Exchange;

/**
 * Two heroes fight for gold, all within version 0.
 *
 * @example
 * verifyReplay(autobattler, await client.autobattler.getReplay({ id }));
 */
export default withBalances(autobattlerWith, BALANCES);

export function autobattlerWith(balance: Balance) {
  return defineGame({
    name: 'autobattler',
    seats: 2,
    schemas,
    publicMoves: true,
    reveal: 'everyone',
    instant: true,
    hidesNothing: true,
    start: ({ heroes }, { dice }) => fightOut(balance, heroes, dice),
    toAct: () => [],
    apply: (state) => ({ state }),
    view: (state) => viewOf(balance, state),
    legalMoves: () => [],
    outcome: ({ heroes, spoils }) =>
      spoils
        ? { reason: 'defeat', winner: { side: spoils.winner, name: heroes[spoils.winner].name } }
        : { reason: 'draw', winner: null },
    show: (event) => (event.type === 'exchange' ? unfoldExchange(event) : [event]),
    narrators: {
      en: (event, view) => narrateInEnglish(event, view),
      pl: (event, view) => narrateInPolish(event, view),
    },
    title: ({ heroes }) => titleOfSides(heroes.map(({ name }) => name)),
    catalog: () => catalogOf(balance),
    simulation: () => simulationWith(balance),
  });
}

function fightOut(
  balance: Balance,
  heroes: Pair<Fighter>,
  dice: Dice,
): FullStep<FoughtFight, AutobattlerEvent> {
  assertMayFight(heroes);
  const { exchange, life, winner } = fight(balance, heroes, dice);
  const spoils =
    winner === null
      ? null
      : { winner, ...rollSpoils(balance, heroes[winner], heroes[otherSide(winner)], dice) };
  const state = { heroes, life, blows: exchange.blows.length, spoils };
  return { state, events: [exchange, ...endingOf(balance, state)] };
}

function viewOf(balance: Balance, { heroes, life, blows, spoils }: FoughtFight): AutobattlerView {
  const views = ([0, 1] as const).map((side) => {
    const hero = heroes[side];
    const { id, name, stats } = hero;
    const level = levelAt(balance, hero.exp);
    const startingLife = lifeOf(balance, hero);
    return { id, name, class: hero.class, level, stats, startingLife, life: life[side] };
  });
  return { heroes: views, blows, spoils };
}

function assertMayFight(heroes: Pair<Fighter>): void {
  if (heroes[0].id === heroes[1].id) {
    throw illegalMove('same-hero', `${heroes[0].name} cannot fight itself; pick another opponent.`);
  }
  const penniless = heroes.find(({ gold }) => gold < 1);
  if (penniless) {
    throw illegalMove(
      'no-gold',
      `${penniless.name} has no gold; each hero needs at least 1. Its owner can claim an allowance.`,
    );
  }
}

function endingOf(balance: Balance, { heroes, spoils }: FoughtFight): AutobattlerEvent[] {
  if (!spoils) return [{ type: 'fight-drawn' }];
  const won: AutobattlerEvent = { type: 'fight-won', ...spoils };
  const { exp } = heroes[spoils.winner];
  const points = pointsEarned(balance, exp, spoils.exp);
  if (points === 0) return [won];
  const level = levelAt(balance, exp + spoils.exp);
  return [won, { type: 'level-gained', hero: spoils.winner, level, points }];
}
