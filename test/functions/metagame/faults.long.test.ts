// The arena with trades, under a database that fails and a server that is killed again and again.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { makeDice } from '../../../core/engine/dice.ts';
import { sumOf } from '../../../core/engine/lists.ts';
import { ARENA_FOLDER } from '../../support/arena.ts';
import { spawnServer } from '../../support/command-line.ts';
import { randomFaults, sparingHarness } from '../../support/faults.ts';
import { atOnce, httpAs, succeeded, untilAnswered, withKey } from '../../support/http.ts';
import { eventually } from '../../support/live.ts';
import { configOf, writeFiles } from '../../support/project.ts';
import { signUpMany } from '../../support/seating.ts';
import { scratchFolder, useWatchedDatabase } from '../../support/servers.ts';
import { dumpTable } from '../../support/table-dump.ts';

const PLAYERS = 50;
const TRADES_EACH = 4;
/** Of the 550 requests that write. */
const KILL_AFTER = [80, 200, 330, 450, 520];
const RATES = {
  throttling: 0.03,
  serverError: 0.03,
  conflict: 0.03,
  lostReply: 0.06,
  unprocessed: 0.2,
};

const METAGAME = `
import { action, defineMetagame, illegalMove, ledger } from 'turnkeep';
import * as z from 'zod';
import arena from './arena/metagame.ts';

const [profiles] = arena.records;
const settled = ledger('settled', { parent: profiles, schema: z.object({ match: z.string() }) });
const tried = new Set();

export default defineMetagame(arena.game, {
  records: [...arena.records, settled],
  entry: arena.entry,
  actions: {
    ...arena.actions,
    getSettled: action('GET /settled', {}, ({ db, page }) => db.lines(settled, page)),
    give: action('POST /gifts/{id}', { body: z.object({ coins: z.int() }) }, async ({ db, player, id, body }) => {
      const own = await db.get(profiles, player.id);
      if (own.coins < body.coins) throw illegalMove('too-poor', 'You have too few coins.');
      db.put(profiles, player.id, { ...own, coins: own.coins - body.coins });
      const theirs = await db.asServer.get(profiles, id);
      db.asServer.put(profiles, id, { ...theirs, coins: theirs.coins + body.coins });
      return {};
    }),
  },
  async settle(match, context) {
    await arena.settle(match, context);
    for (const { player } of match.seats) context.db.append(settled.of(player), { match: match.id });
    const isFirstTry = !tried.has(match.id);
    tried.add(match.id);
    if (isFirstTry && match.id < '8') throw new Error('Not at first.');
  },
});`;

const database = useWatchedDatabase({ rejectOverlaps: true });

function makeProject() {
  const folder = writeFiles(scratchFolder(), {
    'turnkeep.config.ts': configOf('./market'),
    'market/game.ts': `export { default } from './arena/game.ts';`,
    'market/metagame.ts': METAGAME,
  });
  cpSync(ARENA_FOLDER, join(folder, 'market', 'arena'), { recursive: true });
  return folder;
}

test(
  `${PLAYERS} players open packs, trade and finish rated matches, and no coin is made or lost`,
  { timeout: 900_000 },
  async () => {
    const folder = makeProject();
    const config = join(folder, 'turnkeep.config.ts');
    const server = await spawnServer(folder, '--config', config, '--dynamodb', database.proxy.url);
    const players = await signUpMany(server, PLAYERS);
    const dice = makeDice('market');
    const faults = randomFaults('market', RATES);
    const expected = new Map(
      players.map(({ id }) => [id, { coins: 30, cards: [1, 2, 3], wins: 0 }]),
    );

    let answered = 0;
    /** One request in four is sent twice at once. */
    async function send({ token }, path, body) {
      const headers = withKey(crypto.randomUUID());
      const request = () =>
        untilAnswered(() => httpAs(server, token).post(`/arena${path}`, body, headers));
      const replies = await atOnce(dice.integer(1, 4) === 1 ? 2 : 1, request);
      answered++;
      return replies.find(({ status }) => status < 300) ?? replies[0];
    }
    const get = async ({ token }, path) =>
      succeeded(await untilAnswered(() => httpAs(server, token).get(`/arena${path}`)));

    async function spend(player, path, body, note) {
      const reply = await send(player, path, body);
      if (reply.body.rule !== 'too-poor') note(expected.get(player.id), succeeded(reply));
    }
    const openPack = (player) =>
      spend(player, '/packs', undefined, (own, { card }) => {
        own.coins -= 10;
        own.cards.push(card);
      });
    async function trade(player) {
      for (let count = 0; count < TRADES_EACH; count++) {
        const [{ id }, coins] = [dice.pick(players), dice.integer(1, 9)];
        await spend(player, `/gifts/${id}`, { coins }, (own) => {
          own.coins -= coins;
          expected.get(id).coins += coins;
        });
      }
    }
    async function playRated(player) {
      const { id: deck } = succeeded(await send(player, '/decks', { cards: [1, 2, 3] }));
      let { match: id } = succeeded(await send(player, '/queue', { entry: { deck } }));
      while (!id) id = await sleep(500).then(async () => (await get(player, '/queue')).match);
      for (;;) {
        const {
          status,
          legalMoves: [first, ...rest],
          viewer,
          version,
          outcome,
        } = await get(player, `/matches/${id}`);
        if (status === 'finished') return { id, isWon: outcome.winner?.side === viewer };
        // The second seat plays 2, 3, 1 against 1, 2, 3, and so wins.
        const move = viewer === 1 ? (rest[0] ?? first) : first;
        await (move ? send(player, `/matches/${id}/moves`, { move, version }) : sleep(300));
      }
    }

    async function keepKilling() {
      for (const count of KILL_AFTER) {
        await vi.waitUntil(() => answered >= count, { timeout: 600_000 });
        // A server that meets a fault as it starts says so and ends.
        while (
          !(await server.restart().then(
            () => true,
            () => false,
          ))
        );
      }
    }
    const matches = await database.proxy.during(sparingHarness(faults), async () => {
      const killer = keepKilling();
      const playing = players.map(async (player) => {
        const [match] = await Promise.all([
          playRated(player),
          trade(player),
          openPack(player),
          openPack(player),
        ]);
        return match;
      });
      const played = await Promise.all(playing);
      await killer;
      await eventually(async () => {
        await sleep(500);
        expect(
          (await dumpTable(database.directUrl)).filter(({ pk }) => pk.S === 'unsettled'),
        ).toEqual([]);
      }, 300_000);
      return played;
    });

    const byNumber = (one, other) => one - other;
    for (const [index, player] of players.entries()) {
      const { coins, cards } = expected.get(player.id);
      const wins = Number(matches[index].isWon);
      const profile = await get(player, '/profile');
      expect({ ...profile, cards: profile.cards.sort(byNumber) }).toEqual({
        coins: coins + 10 * wins,
        cards: cards.sort(byNumber),
        wins,
      });
      expect((await get(player, '/settled')).items).toEqual([{ match: matches[index].id }]);
    }
    expect(sumOf(matches, ({ isWon }) => Number(isWon))).toBe(PLAYERS / 2);
    expect(server.output).toContain('Not at first.');
    expect(Object.values(faults.struck)).not.toContain(0);
  },
);
