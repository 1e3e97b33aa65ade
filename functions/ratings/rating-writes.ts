// These go in the transaction that stores a rated match's last version, so they happen exactly once.
import { playersOf, type Revision } from '../../core/engine/match.ts';
import { outcomeOf } from '../../core/engine/progress.ts';
import { placingOf, skillsAfter } from '../../core/engine/rating.ts';
import { FIRST_SKILL } from '../../core/engine/skill.ts';
import type { Table } from '../platform/table.ts';
import { remove, type Write } from '../platform/writes.ts';
import { loadPlayer } from '../players/player-store.ts';
import { ratingKey, saveRating, type RatingItem } from './rating-store.ts';
import { ticketKey } from './tickets.ts';

export async function ratingWritesFor(
  table: Table,
  game: string,
  { change, match }: Revision,
): Promise<Write[]> {
  if (!match.rated || !outcomeOf(match)) return [];
  // Each seat of a rated match began with a player of its own.
  const ids = playersOf(match);
  // If the match is over as it begins, the same transaction is already using its tickets up.
  const freeing = change.version > 0 ? ids.map((id) => remove(ticketKey(game, id))) : [];
  const placing = placingOf(match);
  if (!placing) return freeing;

  const [players, ratings] = await Promise.all([
    Promise.all(ids.map((id) => loadPlayer(table, id))),
    Promise.all(ids.map((id) => table.get<RatingItem>(ratingKey(game, id)))),
  ]);
  const before = ratings.map((rating) => rating?.skill ?? FIRST_SKILL);
  const after = await skillsAfter(before, placing);
  const saving = players.flatMap((player, seat) => {
    const skill = after[seat];
    return skill && !player.deleted
      ? [saveRating(game, player, ratings[seat], skill, change.at)]
      : [];
  });
  return [...freeing, ...saving];
}
