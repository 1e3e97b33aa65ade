// What differs between storage formats. An item is upgraded as it is read, and not rewritten.
//
// A match's versions are upgraded in functions/matches/earlier-versions.ts, and a metagame's records
// in functions/metagame/earlier-records.ts. Only an action's replies are moved, by earlier-replies.ts.
import type { Listing, MatchSummary } from '../../api/match-shapes.ts';
import { completeOutcome, isVoid, withWinners } from '../../core/engine/outcome.ts';
import type { Rules } from '../../core/engine/rules.ts';

/** On every item. Raise it, and go on reading the older ones, when an item's shape changes. */
export const FORMAT = 3;

/** After a rollback, misreading a newer item would be worse than failing. */
export function assertReadable({ pk, format }: Record<string, unknown>): void {
  if (typeof format === 'number' && format >= 1 && format <= FORMAT) return;
  throw new Error(
    `Item ${String(pk)} has format ${String(format)}; this release reads 1 to ${FORMAT}.`,
  );
}

/** In format 1 an outcome has no ranks, and in format 2 no winners. */
export function upgradeSummary(summary: MatchSummary): MatchSummary {
  const { game, outcome, seats } = summary;
  if (!outcome) return summary;
  const lacksRanks =
    !outcome.ranks && seats.length > 1 && outcome.reason !== 'withdrawn' && !isVoid(outcome);
  return {
    ...summary,
    outcome: withWinners(lacksRanks ? completeOutcome(game, outcome, seats) : outcome),
  };
}

/** Format 1 had a lobby under another name, and only for a game whose rows show the host's entry. */
export function formerLobbyOf({ name, listing }: Rules): string | undefined {
  return listing && `${name}-lobby`;
}

export function upgradeListing({ name }: Rules, row: Listing): Listing {
  const { turnSeconds } = row;
  return { ...row, game: name, freeSeats: 1, setup: turnSeconds === null ? {} : { turnSeconds } };
}

/** A match that was withdrawn in format 1 has had a public replay with its entries ever since. */
export function revealsUnplayedEntries(format: number): boolean {
  return format === 1;
}
