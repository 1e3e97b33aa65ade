import type { AnyGame, Schema } from '../engine/game.ts';
import type { MetagameAction } from './action.ts';
import { checkMetagame } from './check-metagame.ts';
import type { Metagame, MetagameParts } from './metagame.ts';

/**
 * Gives a game what lasts between its matches. A mistake in the definition is thrown at once, and
 * names the member.
 *
 * @example
 * export default defineMetagame(arena, {
 *   records: [profiles],
 *   actions: {
 *     getProfile: action('GET /profile', {}, ({ db, player }) => db.get(profiles, player.id)),
 *   },
 *   async settle({ seats, outcome }, { db }) {
 *     for (const seat of outcome.winners) {
 *       const winner = seats[seat]?.player;
 *       if (!winner) continue;
 *       const { coins } = await db.get(profiles, winner);
 *       db.put(profiles, winner, { coins: coins + 10 });
 *     }
 *   },
 * });
 */
export function defineMetagame<
  G extends AnyGame,
  Actions extends Record<string, MetagameAction> = Record<never, never>,
  Entry extends Schema = never,
  Setup extends Schema = never,
>(
  game: G,
  parts: MetagameParts<NoInfer<G>, Actions, Entry, Setup>,
): Metagame<G, Actions, Entry, Setup> {
  const metagame = { ...parts, game };
  checkMetagame(metagame);
  return metagame;
}
