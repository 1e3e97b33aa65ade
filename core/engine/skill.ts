// A player's skill in one game, as OpenSkill estimates it: a mean, and how unsure that still is.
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

/** By seat. The library is loaded here, so that no cold start pays for it. */
export async function skillsAfter(
  skills: readonly Skill[],
  ranks: readonly number[],
): Promise<Skill[]> {
  const { rate } = await import('openskill');
  const teams = skills.map(({ mu, sigma }) => [{ mu, sigma }]);
  return rate(teams, { rank: [...ranks] }).flat();
}
