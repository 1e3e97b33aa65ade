// A player's skill in one game, as OpenSkill estimates it: a mean, and how unsure that still is.
import { itemAt } from './lists.ts';

export interface Skill {
  mu: number;
  sigma: number;
}

export const FIRST_SKILL: Skill = { mu: 25, sigma: 25 / 3 };

/** So that a new player has 1500. */
const POINTS_A_MU = 60;

export function ratingOf({ mu }: Skill): number {
  return Math.round(mu * POINTS_A_MU);
}

/** Gives the skill of the first team's first player, after a match of two teams. */
export type Pairing = (
  teams: readonly [readonly Skill[], readonly Skill[]],
  ranks: readonly [number, number],
) => Skill;

/** The library is loaded here, so that no cold start pays for it. */
export async function loadPairing(): Promise<Pairing> {
  const { rate } = await import('openskill');
  return (pair, ranks) => {
    const teams = pair.map((team) => team.map(({ mu, sigma }) => ({ mu, sigma })));
    return itemAt(rate(teams, { rank: [...ranks] }).flat(), 0);
  };
}
