// All five games, played through a database that fails in every way at once. Each match is checked
// as it ends and then forgotten, so a long run needs no more memory than a short one.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { makeDice } from '../../core/engine/dice.ts';
import { verifyReplay } from '../../core/play.ts';
import { VOID_ORDERS } from '../../functions/matches/void-orders.ts';
import { UNSETTLED } from '../../functions/metagame/settlement.ts';
import { startServer } from '../../harness/server.ts';
import { randomFaults } from '../support/faults.ts';
import { GAME_NAMES, GAMES } from '../support/games.ts';
import { atOnce, httpAs, itemsOf, succeeded, untilAnswered, withKey } from '../support/http.ts';
import { goodMove, pathOf, sendMove, STARTS } from '../support/play.ts';
import { startWatchedDatabase } from '../support/servers.ts';

const RATES = {
  throttling: 0.08,
  serverError: 0.08,
  conflict: 0.08,
  hang: 0.005,
  hangAfterWrite: 0.01,
  lostReply: 0.12,
  unprocessed: 0.7,
  shortPage: 0.3,
  staleIndex: 0.3,
};
/** An action's own 500 is never sent again, so it fails the run. This one is the gateway's. */
const REFUSALS = ['503 storage-unavailable', '409 contended', '500 Internal Server Error'];
/** The share of moves that are sent from two devices at once. */
const RACE_RATE = 0.2;
const MAX_CLIENTS = 200;
/** A server has one SDK client, which stops retrying while too many of its calls are being retried. */
const CLIENTS_PER_SERVER = 10;
/** A short run goes on, for at most this many matches a client, until it has met every fault. */
const MAX_ROUNDS_FOR_FAULTS = 10;

/** Hangs are rare because they are slow, so a short run need not meet one. */
const unmetFaults = ({ strikes }) =>
  Object.keys(strikes).filter((name) => strikes[name] === 0 && !name.startsWith('hang'));

/** A server that starts while the faults strike makes these calls, and no player's request does. */
export const isOfServerStart = ({ operation, input }) =>
  operation === 'DescribeTable' ||
  JSON.stringify(input).includes('"local#') ||
  ['sweeps', UNSETTLED, VOID_ORDERS].includes(input.ExpressionAttributeValues?.[':partition']?.S);

/** Past this point, more clients would only make calls time out. */
async function isCoreBusy() {
  const before = performance.eventLoopUtilization();
  await sleep(3000);
  return performance.eventLoopUtilization(before).utilization > 0.8;
}

/**
 * Makes at least `moves` moves, unless `signal` ends the run sooner, and gives the totals. Throws at
 * the first thing that is wrong. `onMatch` gets the totals so far after each match.
 */
export async function playUnderFaults({ moves, signal, onMatch }) {
  const database = await startWatchedDatabase({ rejectOverlaps: true });
  const servers = [];
  const faults = randomFaults('faults', RATES);
  const spoil = (call, forward) => (isOfServerStart(call) ? undefined : faults(call, forward));
  const totals = {
    clients: 0,
    moves: 0,
    races: 0,
    matches: 0,
    strikes: faults.struck,
    refusals: {},
  };
  const fights = { all: 0, won: 0 };

  function countRefusal(reply) {
    const kind = `${reply?.status} ${reply?.body.code ?? reply?.body.message}`;
    totals.refusals[kind] = (totals.refusals[kind] ?? 0) + 1;
    assert.ok(REFUSALS.includes(kind), `A request was refused with ${kind}.`);
  }
  const answer = (request) => untilAnswered(request, countRefusal);
  const deliver = async (request) => succeeded(await answer(request));
  const goesOn = (round) =>
    (totals.moves < moves && !signal?.aborted) ||
    (round < MAX_ROUNDS_FOR_FAULTS && unmetFaults(totals).length > 0);

  async function runClient(server, client) {
    const body = { name: `Client ${client}` };
    const { token } = await deliver(() => httpAs(server).post('/players', body));
    const player = httpAs(server, token);
    const read = (path) => deliver(() => player.get(path));
    let round = 0;
    do {
      const game = GAME_NAMES[(client + round) % GAME_NAMES.length];
      const label = `${client}.${round}`;
      const played = await playMatch(player, answer, game, label, totals);
      await checkMatch(read, played);
      await read((client + round) % 2 ? '/autobattler/ladder?limit=5' : '/autobattler/statistics');
      totals.matches++;
      if (game === 'autobattler') {
        fights.all++;
        if (played.answers[0].outcome.winner) fights.won++;
      }
      onMatch?.(totals);
    } while (goesOn(++round));
    return { player, matches: round };
  }

  /** A client mostly waits out a retry or a hang, so more are added while the core has time to spare. */
  async function runClients() {
    let running = Promise.resolve([]);
    const wantsMore = () =>
      totals.clients < Math.min(MAX_CLIENTS, (moves - totals.moves) / 20) && !signal?.aborted;
    do {
      const server = await startServer({ dynamodb: database.proxy.url, authorizerCacheSeconds: 1 });
      servers.push(server);
      const added = atOnce(CLIENTS_PER_SERVER, () => runClient(server, totals.clients++));
      running = Promise.all([running, added]).then((groups) => groups.flat());
      // The race passes on a client's failure at once.
      while (wantsMore() && (await Promise.race([isCoreBusy(), running])));
    } while (wantsMore());
    return running;
  }

  try {
    await checkLists(await database.proxy.during(spoil, runClients), fights);
    assert.deepEqual(unmetFaults(totals), [], 'Some faults never struck.');
    return totals;
  } finally {
    for (const server of servers) await server.close();
    await database.close();
  }
}

async function playMatch(player, answer, game, label, totals) {
  const create = async (path, body, key) =>
    succeeded(await answer(() => player.post(path, body, withKey(`${label} ${key}`))));
  const hero = async (name) =>
    (await create('/autobattler/heroes', { name, class: name }, name)).id;
  const body =
    game === 'autobattler'
      ? { setup: { hero: await hero('mage'), opponent: await hero('warrior') } }
      : { ...STARTS[game], seed: `match ${label}` };
  const answers = [await create(`/${game}/matches`, body, 'start')];
  const sent = [];
  const dice = makeDice(`turns ${label}`);
  for (let match = answers[0]; match.status === 'active'; match = answers.at(-1)) {
    const good = goodMove(match);
    const choose = () => (good.turns ? { type: 'advance', turns: dice.integer(1, 12) } : good);
    const moves = dice.fraction() < RACE_RATE ? [choose(), choose()] : [choose()];
    const replies = await Promise.all(
      moves.map((move) => answer(() => sendMove(player, match, move))),
    );
    const winner = replies[0].status === 200 ? 0 : replies.length - 1;
    sent.push(moves[winner]);
    answers.push(succeeded(replies[winner]));
    if (moves.length > 1) {
      checkLoser(replies[winner], replies[1 - winner], isDeepStrictEqual(...moves));
      totals.races++;
    }
    totals.moves++;
  }
  return { answers, sent };
}

/** The same move gets the same answer, and another move is told that it came too late. */
function checkLoser(winner, loser, isSameMove) {
  const place = `${pathOf(winner.body)}, version ${winner.body.version}`;
  if (isSameMove) assert.equal(loser.text, winner.text, `${place}: a move was applied twice.`);
  else assert.equal(loser.body.code, 'stale-version', `${place}: a racing move was lost.`);
}

/** What is stored is what was sent, once each, and is what the player was told. */
async function checkMatch(read, { answers, sent }) {
  const last = answers.at(-1);
  const path = pathOf(last);
  const check = (what, actual, expected) => {
    try {
      assert.deepEqual(actual, expected);
    } catch (error) {
      throw new Error(`${path}: ${what}. ${error.message}`);
    }
  };
  const eventsOf = (entries) => entries.map(({ events }) => events);

  const versions = answers.map(({ version }) => version);
  check('the replies skip or repeat a version', versions, [...answers.keys()]);
  const log = (await read(`${path}/log?limit=1000`)).items;
  const logged = log.slice(1).map(({ moves }) => moves[0].move);
  check('a move was lost or applied twice', logged, sent);
  check('the log and the replies have different events', eventsOf(log), eventsOf(answers));
  check('the stored match is not the last reply', await read(path), last);
  const verdict = verifyReplay(GAMES[last.game], await read(`${path}/replay?limit=1000`));
  check('the replay does not verify', verdict, { verified: true });
}

/** These wait until the faults have stopped, since a stale index rightly leaves things out. */
async function checkLists(clients, fights) {
  const sum = async (items, valueOf) => {
    let total = 0;
    for await (const item of items) total += valueOf(item);
    return total;
  };
  for (const { player, matches } of clients) {
    const listed = await sum(itemsOf(player.read, '/players/me/matches'), () => 1);
    assert.equal(listed, matches, `A player of ${matches} matches has ${listed} listed.`);
  }
  const { read } = clients[0].player;
  const gold = await sum(itemsOf(read, '/autobattler/ladder'), (hero) => hero.gold);
  assert.equal(gold, fights.all * 1000, `The heroes of ${fights.all} fights hold ${gold} gold.`);
  const [first, second] = (await read('/autobattler/statistics')).pairings[0].wins;
  assert.equal(first + second, fights.won, `${fights.won} wins count as ${first + second}.`);
}
