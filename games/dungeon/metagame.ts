import { action, defineMetagame, refusal } from 'turnkeep';
import { pageOf, playerIdSchema } from 'turnkeep/kit';
import * as z from 'zod/mini';
import dungeon from './game.ts';
import { mapActions } from './map-actions.ts';
import { loadMap, loadRoom, loadShortestRoute } from './maps.ts';
import { bestRuns, bestRunSchema, entitySets, layouts, maps } from './records.ts';
import { makeRoomKey } from './room.ts';
import type { Run } from './run.ts';
import { setupSchema } from './schemas.ts';

const scoreSchema = z.object({
  score: z.int(),
  moves: z.int(),
  shortestRoute: z.array(z.string()),
});
const rankedRunSchema = z.extend(bestRunSchema, { rank: z.nullable(z.int()) });

export default defineMetagame(dungeon, {
  records: [entitySets, maps, layouts, bestRuns],

  setup: {
    schema: setupSchema,
    async load({ map }, context) {
      const { layout, summary } = await loadMap(context.db, map);
      const start = await loadRoom(makeRoomKey(layout, 0), context);
      const named = !summary.builtIn && { mapName: summary.name };
      return { player: context.player.name, map, ...named, layout, start };
    },
  },
  fixed: loadRoom,

  async settle({ id: match, seats, practice, state: run }, { db, now }) {
    const player = seats[0]?.player;
    if (!player || !run.escaped || practice) return;
    const { score, moves } = run;
    const board = bestRuns.in(run.map);
    const best = await db.find(board, player);
    if (best && (best.score > score || (best.score === score && best.moves <= moves))) return;
    db.put(board, player, {
      player,
      name: run.player,
      score,
      moves,
      match,
      at: new Date(now).toISOString(),
    });
  },

  actions: {
    ...mapActions,
    getScore: action(
      'GET /matches/{id}/score',
      {
        summary: "A finished run's score, and a shortest way out",
        reply: scoreSchema,
        refusals: ['match-not-finished'],
      },
      async ({ db, id }) => {
        const { state: run, rulesVersion } = await db.match<Run>(id);
        if (!run?.escaped) {
          throw refusal('match-not-finished', 'The final score comes once the exit is reached.');
        }
        const shortestRoute = await loadShortestRoute(run.layout, { db, rulesVersion });
        return { score: run.score, moves: run.moves, shortestRoute };
      },
    ),
    getLeaderboard: action(
      'GET /maps/{id}/leaderboard',
      {
        summary:
          "Each player's best run: highest score first, then fewest moves; `player` keeps one player's",
        query: z.strictObject({ player: z.optional(playerIdSchema) }),
        reply: pageOf(rankedRunSchema),
      },
      async ({ db, id, query: { player }, page }) => {
        const board = bestRuns.in((await loadMap(db, id)).summary.id);
        const own = player === undefined ? undefined : await db.rank(board, player);
        const { items, next } =
          own === undefined ? await db.top(board, page) : { items: own ? [own] : [], next: null };
        return { items: items.map(({ run, name, rank }) => ({ ...run, name, rank })), next };
      },
    ),
  },
});
