import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { createClient } from '../../../api/client.ts';
import { makeDice } from '../../../core/engine/dice.ts';
import { randomFaults, sparingHarness } from '../../support/faults.ts';
import { atOnce } from '../../support/http.ts';
import { eventually } from '../../support/live.ts';
import { accepted } from '../../support/message-proxy.ts';
import { pathOf } from '../../support/play.ts';
import { expectVerifiedReplay, signUpMany } from '../../support/seating.ts';
import { useWatchedServer } from '../../support/servers.ts';
import { CHALLENGE, cheer, PASS, PLAY, tricksWith } from '../../support/tricks.ts';

const MOVES = 2000;
const TABLES = 12;
const PLAYS = 16;
const [BANK_MS, INCREMENT_MS, WINDOW_MS] = [12_000, 1000, 2000];

const tricks = tricksWith({
  plays: PLAYS,
  windowSeconds: WINDOW_MS / 1000,
  timeBank: { seconds: BANK_MS / 1000, increment: INCREMENT_MS / 1000 },
});
const server = useWatchedServer({ games: [tricks], rejectOverlaps: true });

const dice = makeDice('turn faults');
const struck = {};
const strikes = (fault, odds) =>
  dice.fraction() < odds && (struck[fault] = (struck[fault] ?? 0) + 1);

function spoilMessage(call, forward) {
  const kind = call.queue ? call.message.type : 'push';
  if (call.kind === 'close' || kind === 'search') return undefined;
  const odds = kind === 'push' ? 0.01 : 0.05;
  if (strikes(`${kind} lost`, odds)) return accepted(call);
  if (strikes(`${kind} refused`, odds)) return 'drop';
  if (strikes(`${kind} doubled`, odds)) return forward().then(() => forward());
  if (!strikes(`${kind} late`, odds)) return undefined;
  void sleep(dice.integer(100, 2000))
    .then(forward)
    .catch(() => {});
  return accepted(call);
}

/** Plays each turn, unless it dozes off, and cheers now and then. Gives the replies to its moves. */
async function playAlong(client, id) {
  const [replies, tried] = [[], new Set()];
  const send = (move, { version }) =>
    client
      .game('tricks')
      .move({ id, body: { move, version } })
      .then(
        (reply) => replies.push(reply),
        ({ code }) => expect(['stale-version', 'match-finished', 'forbidden']).toContain(code),
      );
  for await (const match of client.watch({ game: 'tricks', id })) {
    const { toAct, viewer, window, deadline, view } = match;
    const turn = `${view.turn} ${window} ${deadline}`;
    if (!toAct.includes(viewer) || tried.has(turn)) continue;
    tried.add(turn);
    if (window ? strikes('window passes', 0.05) : strikes('bank runs down', 0.01)) continue;
    const move = window ? dice.pick([PASS, CHALLENGE]) : PLAY;
    await Promise.all([strikes('cheer', 0.25) && send(cheer(), match), send(move, match)]);
  }
  return replies;
}

/** Works out each version's banks from the replay's times alone, and checks each window on the way. */
function banksByVersion(items) {
  const banks = Array(4).fill(BANK_MS);
  let [turn, since, reacting, windowEnds] = [0, Date.parse(items[0].at), [], []];
  return items.map(({ at: time, moves, timedOut, extended }) => {
    const at = Date.parse(time);
    const seat = turn % 4;
    const left = Math.max(0, banks[seat] - (at - since));
    const [move] = moves.filter((played) => played.move.type !== 'cheer');
    if (reacting.length === 0) {
      expect(left === 0, 'a bank ends the turn once it is empty').toBe(
        Boolean(timedOut ?? extended),
      );
      if (extended) [banks[seat], since] = [Math.min(banks[seat], 60_000), at];
      if (!move) return banks.with(seat, extended ? banks[seat] : left);
      banks[seat] = left + INCREMENT_MS;
      [reacting, windowEnds] = [[(seat + 1) % 4, (seat + 3) % 4], Array(4).fill(at + WINDOW_MS)];
    } else if (move) {
      expect(reacting, 'a seat reacts once').toContain(move.seat);
      if (timedOut) expect(at).toBeGreaterThanOrEqual(windowEnds[move.seat]);
      reacting = reacting.filter((other) => other !== move.seat);
      if (reacting.length === 0) [turn, since] = [turn + 1, at];
    } else {
      expect(timedOut, 'a window costs nobody their seat').toBeUndefined();
      for (const late of extended?.seats ?? []) windowEnds[late] = at + WINDOW_MS;
    }
    return [...banks];
  });
}

test(
  `through ${MOVES} moves of teams, every bank is exact, every window closes once, and no loser gains`,
  { timeout: 1_800_000 },
  async () => {
    vi.stubGlobal('WebSocket', WebSocket);
    onTestFinished(() => vi.unstubAllGlobals());
    const people = await signUpMany(server, 4 * TABLES);
    const clientOf = ({ token }) => createClient({ url: server.url, token, attempts: 50 });
    const ratingOf = (player) =>
      clientOf(player)
        .game('tricks')
        .getRating({ id: player.id })
        .then(
          ({ rating }) => rating,
          ({ code }) => (expect(code).toBe('not-found'), 1500),
        );
    const played = [];
    let [moves, running, queueIsFree] = [0, 0, Promise.resolve()];

    async function queueUp(players) {
      const games = players.map((player) => clientOf(player).game('tricks'));
      for (const game of games) await game.joinQueue();
      return eventually(async () => {
        const { match } = await games[0].joinQueue();
        expect(match).not.toBeNull();
        return match;
      }, 120_000);
    }

    async function playAt(table) {
      const players = people.slice(table * 4, table * 4 + 4);
      while (moves + running * PLAYS * 2 < MOVES) {
        running++;
        const before = await Promise.all(players.map(ratingOf));
        const id = await (queueIsFree = queueIsFree.then(() => queueUp(players)));
        const replies = await Promise.all(players.map((player) => playAlong(clientOf(player), id)));
        const after = await Promise.all(players.map(ratingOf));
        const gains = new Map(players.map(({ id }, index) => [id, after[index] - before[index]]));
        const made = new Map(replies.flat().map((reply) => [reply.version, reply]));
        played.push({ match: { game: 'tricks', id }, reader: players[0], made, gains });
        moves += made.size;
        running--;
      }
    }

    const rates = { throttling: 0.02, serverError: 0.02, conflict: 0.02, lostReply: 0.04 };
    await server.proxy.during(sparingHarness(randomFaults('turns', rates)), () =>
      server.messages.during(spoilMessage, () => atOnce(TABLES, playAt)),
    );

    const seen = { closedWindows: 0, emptyBanks: 0, extensions: 0 };
    for (const { match, reader, made, gains } of played) {
      const { items, outcome, seats } = await expectVerifiedReplay(tricks, reader, match);
      const byPlayers = items.slice(1).filter(({ timedOut, extended }) => !timedOut && !extended);
      expect(new Set(made.keys())).toEqual(new Set(byPlayers.map(({ version }) => version)));
      for (const [version, banks] of banksByVersion(items).entries()) {
        const shown =
          made.get(version) ?? (await reader.read(`${pathOf(match)}?version=${version}`));
        expect(shown.timeLeft, `version ${version}`).toEqual(banks);
      }
      const reactions = items.flatMap(({ moves }) =>
        moves.filter(({ move }) => move.type === 'pass' || move.type === 'challenge'),
      );
      const plays = items.filter(({ moves }) => moves[0]?.move.type === 'play');
      expect(reactions).toHaveLength(2 * plays.length);

      expect([
        [0, 2],
        [1, 3],
      ]).toContainEqual(outcome.winners);
      for (const [seat, { player }] of seats.entries()) {
        const gain = gains.get(player);
        if (outcome.winners.includes(seat)) expect(gain).toBeGreaterThanOrEqual(0);
        else expect(gain).toBeLessThan(0);
      }
      seen.closedWindows += items.filter(({ timedOut, left }) => timedOut && !left).length;
      seen.emptyBanks += Number(outcome.reason === 'forfeit');
      seen.extensions += items.filter(({ extended }) => extended).length;
    }

    console.log({ moves, matches: played.length, ...seen, ...struck });
    expect(moves).toBeGreaterThanOrEqual(MOVES);
    expect(Math.min(seen.closedWindows, seen.emptyBanks)).toBeGreaterThan(0);
    const faults = ['push', 'wake-up'].flatMap((kind) =>
      ['lost', 'refused', 'doubled', 'late'].map((fault) => `${kind} ${fault}`),
    );
    expect(Object.keys(struck)).toEqual(expect.arrayContaining(faults));
  },
);
