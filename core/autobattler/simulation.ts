import * as z from 'zod/mini';
import type { Simulation } from '../engine/simulation.ts';
import { CLASS_IDS, STATS } from './classes.ts';
import { autobattler, type AutobattlerTypes } from './game.ts';
import { fighterOf, makeHero, type Fighter } from './hero.ts';
import { simulatedHeroSchema } from './schemas.ts';

const setupSchema = z.strictObject({ heroes: z.tuple([simulatedHeroSchema, simulatedHeroSchema]) });

type SimulatedHero = z.infer<typeof simulatedHeroSchema>;

function makeFighter(id: string, hero: SimulatedHero): Fighter {
  const born = makeHero({ id, owner: '', name: hero.name ?? hero.class, class: hero.class });
  const stats = { ...born.stats };
  for (const stat of STATS) stats[stat] = hero.stats?.[stat] ?? stats[stat];
  return { ...fighterOf(born), stats };
}

export const autobattlerSimulation: Simulation<AutobattlerTypes, z.infer<typeof setupSchema>> = {
  game: autobattler,
  setupSchema,
  input: ({ heroes }) => ({ heroes: [makeFighter('0', heroes[0]), makeFighter('1', heroes[1])] }),
  sides: ({ heroes }) => heroes.map((hero) => hero.name ?? hero.class),
  turnsTaken: ({ blows }) => blows,
  contenders: CLASS_IDS,
  pairing: (first, second) => ({ heroes: [{ class: first }, { class: second }] }),
};
