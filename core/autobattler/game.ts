import * as z from 'zod/mini';
import type { Game } from '../engine/game.ts';
import { illegalMove } from '../engine/rule-error.ts';
import {
  fight,
  otherSide,
  rollSpoils,
  unfoldExchange,
  type Exchange,
  type Pair,
  type Side,
} from './fight.ts';
import { lifeOf, pointsEarned, type Fighter, type Spoils } from './hero.ts';
import { levelAt } from './levels.ts';
import { narrateInEnglish, narrateInPolish } from './narration.ts';
import { shownSchema, viewSchema, type AutobattlerShown, type AutobattlerView } from './schemas.ts';

export interface FoughtFight {
  /** As they were before it. */
  heroes: Pair<Fighter>;
  life: Pair<number>;
  blows: number;
  spoils: (Spoils & { winner: Side }) | null;
}

type AutobattlerEvent = AutobattlerShown | Exchange;

export interface AutobattlerTypes {
  input: { heroes: Pair<Fighter> };
  entrant: never;
  fixed: never;
  state: FoughtFight;
  move: never;
  event: AutobattlerEvent;
  shown: AutobattlerShown;
  view: AutobattlerView;
}

/** A fight is over as soon as it starts, so the game has no moves. */
export const autobattler: Game<AutobattlerTypes> = {
  name: 'autobattler',
  rulesVersion: 1,
  schemas: { move: z.never(), shown: shownSchema, view: viewSchema },

  start({ heroes }, { dice }) {
    assertMayFight(heroes);
    const { exchange, life, winner } = fight(heroes, dice);
    const spoils =
      winner === null
        ? null
        : { winner, ...rollSpoils(heroes[winner], heroes[otherSide(winner)], dice) };
    const state = { heroes, life, blows: exchange.blows.length, spoils };
    return { state, events: [exchange, ...endingOf(state)] };
  },

  apply: (_state, _seat, move) => move,
  toAct: () => [],
  legalMoves: () => [],

  outcome: ({ heroes, spoils }) =>
    spoils
      ? { reason: 'defeat', winner: { side: spoils.winner, name: heroes[spoils.winner].name } }
      : { reason: 'draw', winner: null },

  view: ({ heroes, life, blows, spoils }) => ({
    heroes: ([0, 1] as const).map((side) => {
      const hero = heroes[side];
      const { id, name, stats } = hero;
      const level = levelAt(hero.exp);
      const startingLife = lifeOf(hero);
      return { id, name, class: hero.class, level, stats, startingLife, life: life[side] };
    }),
    blows,
    spoils,
  }),

  show: (event) => (event.type === 'exchange' ? unfoldExchange(event) : [event]),
  narrators: { en: narrateInEnglish, pl: narrateInPolish },
};

function assertMayFight(heroes: Pair<Fighter>): void {
  if (heroes[0].id === heroes[1].id) {
    throw illegalMove('same-hero', `${heroes[0].name} cannot fight itself; pick another opponent.`);
  }
  const penniless = heroes.find(({ gold }) => gold < 1);
  if (penniless) {
    throw illegalMove('no-gold', `${penniless.name} has no gold; each hero needs at least 1.`);
  }
}

function endingOf({ heroes, spoils }: FoughtFight): AutobattlerEvent[] {
  if (!spoils) return [{ type: 'fight-drawn' }];
  const won: AutobattlerEvent = { type: 'fight-won', ...spoils };
  const { exp } = heroes[spoils.winner];
  const points = pointsEarned(exp, spoils.exp);
  if (points === 0) return [won];
  const level = levelAt(exp + spoils.exp);
  return [won, { type: 'level-gained', hero: spoils.winner, level, points }];
}
