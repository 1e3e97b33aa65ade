import * as z from 'zod/mini';
import type { Simulation } from 'turnkeep';
import { integer, lenient, lineupFrom, nameSchema } from 'turnkeep/kit';
import type { Balance } from './balance.ts';
import { CLASS_IDS, STATS } from './classes.ts';
import type { FightInput, FoughtFight } from './fight.ts';
import { fighterOf, makeHero, type Fighter } from './hero.ts';
import { classIdSchema, MAX_STAT, upgradeSchema } from './schemas.ts';

export function simulationWith(balance: Balance): Simulation<FightInput, FoughtFight, never> {
  const statsSchema = z.extend(upgradeSchema, {
    endurance: z.optional(integer(1, MAX_STAT)),
    luck: z.optional(integer(0, balance.maxLuck)),
  });
  const heroSchema = z.strictObject({
    class: classIdSchema,
    name: z.optional(nameSchema),
    stats: z.optional(statsSchema),
  });
  const fileSchema = lenient(z.strictObject({ heroes: z.tuple([heroSchema, heroSchema]) }));

  function makeFighter(id: string, hero: z.infer<typeof heroSchema>): Fighter {
    const name = hero.name ?? hero.class;
    const born = makeHero(balance, { id, owner: '', name, class: hero.class });
    const stats = { ...born.stats };
    for (const stat of STATS) stats[stat] = hero.stats?.[stat] ?? stats[stat];
    return { ...fighterOf(born), stats };
  }

  return {
    lineup: lineupFrom(fileSchema, (file) => {
      const input: FightInput = {
        heroes: [makeFighter('0', file.heroes[0]), makeFighter('1', file.heroes[1])],
      };
      return { input, sides: input.heroes.map(({ name }) => name) };
    }),
    turnsTaken: ({ blows }) => blows,
    matrix: {
      contenders: CLASS_IDS,
      pairing: (first, second) => ({ heroes: [{ class: first }, { class: second }] }),
    },
  };
}
