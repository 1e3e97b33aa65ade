// One script, played in memory and through a server.
import { expect, test } from 'vitest';
import { allItems, createClient } from '../../../api/index.ts';
import { playMetagame } from '../../../core/testing/index.ts';
import { useServer } from '../../support/servers.ts';
import metagame from './guilds.ts';

const server = useServer({ games: [metagame] });
const SHOW = { type: 'show' };

function inMemory() {
  const world = playMetagame(metagame);
  return {
    addPlayer: async (name) => world.addPlayer(name),
    async play(players, entries, options) {
      const match = await world.start({ players, entries, ...options });
      for (const seat of [0, 1]) await match.move(seat, SHOW);
      return match.id;
    },
  };
}

function throughServer({ url }) {
  async function pair([host, guest], entries) {
    await host.joinQueue({ body: { entry: entries[0] } });
    await guest.joinQueue({ body: { entry: entries[1] } });
    await expect
      .poll(() => host.getQueue(), { timeout: 20_000 })
      .toHaveProperty('status', 'matched');
    return (await host.getQueue()).match;
  }
  async function meet([host, guest], entries, setup) {
    const { id } = await host.start({ body: { setup, entry: entries[0] } });
    return (await guest.join({ id, body: { entry: entries[1] } })).id;
  }
  return {
    async addPlayer(name) {
      const { id, token } = await createClient({ url }).players.signUp({ body: { name } });
      const methods = createClient({ url, token }).game('stakes');
      return new Proxy({ id }, { get: (own, member) => own[member] ?? methods[member] });
    },
    async play(players, entries, { setup, rated }) {
      const id = await (rated ? pair : meet)(players, entries, setup);
      for (const seat of [0, 1]) {
        const { seats, version } = await players[0].getMatch({ id });
        const mover = players.find((player) => player.id === seats[seat].player);
        await mover.move({ id, body: { move: SHOW, version } });
      }
      return id;
    },
  };
}

/** Gives what each step answered. Ids are numbered in the order in which they first appear. */
async function transcriptOf({ addPlayer, play }) {
  const [ada, bob, cy] = [await addPlayer('Ada'), await addPlayer('Bob'), await addPlayer('Cy')];
  const answers = { players: [ada.id, bob.id, cy.id] };
  const note = async (step, call) =>
    (answers[step] = await call.catch(({ code, rule, problem }) => ({
      refused: code,
      rule: rule ?? problem?.rule,
    })));
  const inTwos = (list) => allItems((cursor) => list({ query: { cursor, limit: 2 } }));

  await note('initial', ada.getPurse());
  await note('unranked', ada.getRank({ id: ada.id }));
  await note('gift', ada.give({ id: bob.id, body: { coins: 3 } }));
  await note('default', bob.give({ id: cy.id, body: {} }));
  await note('too poor', ada.give({ id: bob.id, body: { coins: 8 } }));
  await note('bad body', ada.give({ id: bob.id, body: { coins: 1, extra: true } }));
  await note('no such player', ada.give({ id: 'f'.repeat(32), body: {} }));
  await Promise.all([1, 2].map(() => cy.give({ id: ada.id, body: {} })));
  await note('ladder with a tie', inTwos(ada.getLadder));
  await note('rank', ada.getRank({ id: cy.id }));
  await note('bad limit', ada.getLadder({ query: { limit: 0 } }));
  await note('bad cursor', ada.getLadder({ query: { cursor: 'x' } }));

  const ids = [];
  for (const title of ['a', 'b', 'c', 'd', 'e'])
    ids.push((await ada.found({ body: { title } })).id);
  await note('removal', ada.disband({ id: ids[1] }));
  await note('archival', ada.retire({ id: ids[2] }));
  await note('guilds', inTwos(ada.listGuilds));
  await note('archived', ada.getGuild({ id: ids[2] }));
  await note('removed', ada.getGuild({ id: ids[1] }));
  await note('private', bob.getGuild({ id: ids[0] }));
  await note('member', ada.enlist({ id: ids[0], body: { title: 'x' } }));
  await note('intruder', bob.enlist({ id: ids[0], body: { title: 'y' } }));
  await note('members', ada.listMembers({ id: ids[0] }));

  await ada.runLap({ id: 'oval', query: { seconds: 9.5 } });
  await bob.runLap({ id: 'oval', query: { seconds: 9.25 } });
  await cy.runLap({ id: 'hill', query: { seconds: 1 } });
  await note('no query', cy.runLap({ id: 'oval' }));
  await note('track', ada.getTrack({ id: 'oval' }));

  const song = await note('song', ada.sing({ body: ['do', 're', 'mi'] }));
  await note('first word', bob.getWord({ id: song }));
  await note('last word', bob.getWord({ id: song, query: { index: 2 } }));
  await note('no word', bob.getWord({ id: song, query: { index: 3 } }));

  const entries = [{ percent: 100 }, { percent: 10 }];
  await note('dear setup', play([ada, bob], entries, { setup: { fee: 99 } }));
  await note('bold guest', play([ada, bob], [{}, { percent: 101 }], {}));
  const id = await play([ada, bob], entries, { setup: { fee: 2 } });
  await note('result', cy.getResult({ id }));
  await play([cy, bob], entries, { rated: true });
  await note('totals', ada.getTotals());
  await note('payments', inTwos(ada.getPayments));
  await note('last ladder', ada.getLadder());

  const seen = [];
  const numbered = (found) =>
    `#${seen.includes(found) ? seen.indexOf(found) : seen.push(found) - 1}`;
  return JSON.parse(JSON.stringify(answers).replace(/\b[0-9a-f]{32}\b/g, numbered));
}

test('a metagame answers in memory as it does through a server', async () => {
  const served = await transcriptOf(throughServer(server));
  expect(await transcriptOf(inMemory())).toEqual(served);
  expect(served).toMatchObject({
    'too poor': { refused: 'illegal-move', rule: 'too-poor' },
    'ladder with a tie': [{ name: 'Bob' }, { name: 'Cy', score: 9 }, { name: 'Ada', score: 9 }],
    guilds: [{ id: 'crown' }, { title: 'e' }, { title: 'd' }, { title: 'a' }],
    track: { items: [{ name: 'Bob' }, { name: 'Ada' }] },
    result: { prize: 4, stakes: [9, 1] },
    totals: { friendly: 1, rated: 1 },
    payments: [4, -2, 1, 1, -3].map((coins) => ({ coins })),
  });
});
