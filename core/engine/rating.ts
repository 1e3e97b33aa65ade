// What a rated match's end does to its players' skills.
import type { Seat } from './game.ts';
import { itemAt, sumOf } from './lists.ts';
import type { Match } from './match.ts';
import { isVoid } from './outcome.ts';
import { outcomeOf } from './progress.ts';
import { loadPairing, type Skill } from './skill.ts';

export interface Placing {
  /** By seat. */
  ranks: readonly number[];
  /** The seats that lost without a move of their own. Throwaway accounts would feed a rating so. */
  idle: readonly Seat[];
}

/** Undefined unless the match is rated, over, and not void. */
export function placingOf(match: Match): Placing | undefined {
  const { rated, seats, unmoved = [] } = match;
  const outcome = outcomeOf(match);
  if (!rated || !outcome || isVoid(outcome)) return undefined;
  const { ranks = seats.map(() => 1) } = outcome;
  const best = Math.min(...ranks);
  const idle = unmoved.filter((seat) => itemAt(ranks, seat) > best || seats[seat]?.leftBy);
  return { ranks, idle };
}

/** What `settle` and the hook are told as `rated`. */
export function isCounted(match: Match): boolean {
  const placing = placingOf(match);
  return placing !== undefined && isContested(placing);
}

/** False if all who lost were idle, so that nobody gains. */
function isContested({ ranks, idle }: Placing): boolean {
  const best = Math.min(...ranks);
  return idle.length === 0 || ranks.some((rank, seat) => rank > best && !idle.includes(seat));
}

/**
 * By seat, and undefined for a player whom the match does not rate. Each player is rated against each
 * other, and takes the mean. So a better place never gains less, and a step has the size of a pair's
 * however many play. OpenSkill's own models for several players have only one or the other.
 */
export async function skillsAfter(
  skills: readonly Skill[],
  placing: Placing,
): Promise<(Skill | undefined)[]> {
  const { ranks, idle } = placing;
  const isFullyRated = isContested(placing);
  const ratePair = await loadPairing();
  return skills.map((own, seat) => {
    if (!isFullyRated && !idle.includes(seat)) return undefined;
    const results = skills.flatMap((other, rival) => {
      if (rival === seat) return [];
      const result = ratePair([own, other], [itemAt(ranks, seat), itemAt(ranks, rival)]);
      const isUnearned = result.mu > own.mu && (idle.includes(rival) || !isFullyRated);
      return [isUnearned ? own : result];
    });
    const meanOf = (field: keyof Skill): number =>
      sumOf(results, (result) => result[field]) / results.length;
    return { mu: meanOf('mu'), sigma: meanOf('sigma') };
  });
}
