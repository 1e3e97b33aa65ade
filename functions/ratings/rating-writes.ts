// These go in the transaction that stores a rated match's last version, so they happen exactly once.
import { itemAt } from '../../core/engine/lists.ts';
import { playersOf, type Revision } from '../../core/engine/match.ts';
import { outcomeOf } from '../../core/engine/progress.ts';
import type { Rules } from '../../core/engine/rules.ts';
import { FIRST_SKILL, skillsAfter } from '../../core/engine/skill.ts';
import type { Table } from '../platform/table.ts';
import { remove, type Write } from '../platform/writes.ts';
import { loadPlayer } from '../players/player-store.ts';
import { ratingKey, saveRating, type RatingItem } from './rating-store.ts';
import { ticketKey } from './tickets.ts';

export async function ratingWritesFor(
  table: Table,
  game: Rules,
  { entry, match }: Revision,
): Promise<Write[]> {
  const outcome = match.rated && outcomeOf(game, match);
  if (!outcome) return [];
  // Each seat of a rated match began with a player of its own.
  const ids = playersOf(match);
  const [players, ratings] = await Promise.all([
    Promise.all(ids.map((id) => loadPlayer(table, id))),
    Promise.all(ids.map((id) => table.get<RatingItem>(ratingKey(game.name, id)))),
  ]);
  const before = ratings.map((rating) => rating?.skill ?? FIRST_SKILL);
  const after = await skillsAfter(before, outcome.ranks ?? ids.map(() => 1));
  return players.flatMap((player, seat) => [
    // If the match is over as it begins, the same transaction is already using its tickets up.
    ...(entry.version > 0 ? [remove(ticketKey(game.name, player.id))] : []),
    ...(player.deleted
      ? []
      : [saveRating(game.name, player, ratings[seat], itemAt(after, seat), entry.at)]),
  ]);
}
