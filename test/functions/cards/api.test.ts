import { beforeAll, describe, expect, test } from 'vitest';
import cards from '../../../games/cards/game.ts';
import { verifyReplay } from '../../../core/play.ts';
import { httpAs, signUp } from '../../support/http.ts';
import {
  againstBot,
  example,
  goodMove,
  onBothSeats,
  pathOf,
  play,
  sendMove,
  startCards,
} from '../../support/play.ts';
import { useServer } from '../../support/servers.ts';

const server = useServer();
const DECK = example('cards/deck');
const END_TURN = { type: 'end-turn' };
let ada;
let bob;
let cleo;
beforeAll(async () => {
  [ada, bob, cleo] = [
    await signUp(server),
    await signUp(server, 'Bob'),
    await signUp(server, 'Cleo'),
  ];
});

const host = (listed, more) => startCards(ada, { entry: { deck: 'wildfire' }, listed }, more);
const join = (player, match, deck = 'deep-winter') =>
  player.post(`${pathOf(match)}/join`, { entry: { deck } });
const lobby = async () => (await cleo.readAll('/cards/lobby', 1)).map(({ id }) => id);
const drawsIn = (log, seat) =>
  log.flatMap(({ events }) =>
    events.filter((event) => event.type === 'card-drawn' && event.seat === seat),
  );

describe('heroes and decks', () => {
  test("a deck is played by its hero, and is nobody else's to see or use", async () => {
    const hero = await ada.create('/cards/heroes', { name: 'Krali Marko' });
    const decks = `/cards/heroes/${hero.id}/decks`;
    const deck = await ada.create(decks, DECK);
    expect(await ada.readAll('/cards/heroes')).toEqual([hero]);
    expect(await ada.readAll(decks)).toEqual([{ id: deck.id, hero: hero.id, ...DECK }]);

    const match = await startCards(ada, onBothSeats(deck.id, 'wildfire'));
    expect(match.view.players.map((player) => player.hero)).toEqual(['Krali Marko', 'Ada']);
    expect((await bob.get(decks)).status).toBe(403);
    expect((await bob.post(decks, DECK)).status).toBe(403);
    for (const seats of [againstBot(deck.id), againstBot('wildfire', deck.id)]) {
      expect((await bob.post('/cards/matches', seats)).status).toBe(403);
    }
    expect((await join(bob, await host(false), deck.id)).status).toBe(403);
  });

  test('a bad deck names the card, and is not kept', async () => {
    const decks = `/cards/heroes/${(await bob.create('/cards/heroes', { name: 'H' })).id}/decks`;
    const [card] = DECK.cards;
    const { status, body } = await bob.post(decks, {
      name: 'Bad',
      cards: [...DECK.cards, 'constructor', card, card, card],
    });
    expect(status).toBe(422);
    expect(body.detail).toContain('no card "constructor"');
    expect(body.detail).toContain(`3 copies of "${card}"`);
    expect(await bob.readAll(decks)).toEqual([]);
  });
});

describe('two players', () => {
  test('meet in the lobby, keep their secrets, and play to a replay that verifies', async () => {
    const waiting = await host(true);
    expect(waiting).toMatchObject({
      status: 'waiting',
      view: null,
      toAct: [],
      legalMoves: [],
    });
    expect(await bob.readAll('/cards/lobby')).toMatchObject([
      { id: waiting.id, host: { name: 'Ada' } },
    ]);
    expect((await sendMove(ada, waiting, END_TURN)).body.code).toBe('not-your-turn');
    expect((await join(ada, waiting)).body.code).toBe('seat-taken');

    const joined = await join(bob, waiting);
    expect(joined.body).toMatchObject({ version: 1, status: 'active', yourSeats: [1] });
    expect(await lobby()).toEqual([]);
    expect((await join(cleo, waiting)).body.code).toBe('seat-taken');

    const players = [ada, bob];
    let match = joined.body;
    expect((await sendMove(players[1 - match.toAct[0]], match, END_TURN)).body.code).toBe(
      'not-your-turn',
    );
    for (const [viewer, seat] of [
      [ada, 0],
      [bob, 1],
      [cleo, null],
    ]) {
      const { view } = await viewer.read(pathOf(match));
      const log = await viewer.readAll(`${pathOf(match)}/log`);
      for (const side of [0, 1]) {
        expect(view.players[side].hand !== null).toBe(side === seat);
        expect(new Set(drawsIn(log, side).map(({ card }) => card !== null))).toEqual(
          new Set([side === seat]),
        );
      }
    }
    while (match.status === 'active') {
      const player = players[match.toAct[0]];
      match = await play(player, match, goodMove(await player.read(pathOf(match))));
    }
    expect((await join(bob, waiting)).text).toBe(joined.text);
    expect((await join(bob, waiting, 'wildfire')).body.code).toBe('seat-taken');
    const replay = await httpAs(server).read(`${pathOf(match)}/replay?limit=1000`);
    expect(verifyReplay(cards, replay)).toEqual({ verified: true });
  });

  test('an unlisted match is joined by its id only', async () => {
    const waiting = await host(false);
    expect(await lobby()).not.toContain(waiting.id);
    expect((await join(bob, waiting)).status).toBe(200);
  });

  test('leaving withdraws a waiting match, and conceding does not', async () => {
    const waiting = await host(true);
    expect((await sendMove(ada, waiting, { type: 'concede' })).body.code).toBe('not-your-turn');
    const withdrawn = await ada.create(`${pathOf(waiting)}/leave`);
    expect(withdrawn).toMatchObject({
      status: 'finished',
      outcome: { reason: 'withdrawn', winner: null },
    });
    expect(await lobby()).toEqual([]);
    expect((await join(bob, withdrawn)).body.code).toBe('match-finished');
    expect(verifyReplay(cards, await ada.read(`${pathOf(withdrawn)}/replay`))).toEqual({
      verified: true,
    });
  });

  test('a timeout cannot be claimed, since the server keeps the clock', async () => {
    const { body: match } = await join(bob, await host(false, { turnSeconds: 3600 }));
    const waiter = [bob, ada][match.toAct[0]];
    expect(await sendMove(waiter, match, { type: 'claim-timeout' })).toMatchObject({
      status: 422,
      body: { rule: 'no-time-limit' },
    });
  });

  test("a caller's seed is refused", async () => {
    const entry = { deck: 'wildfire' };
    expect((await ada.post('/cards/matches', { entry, seed: 's' })).body.detail).toContain(
      'another player is at stake',
    );
  });
});

describe('a spelling of an earlier release', () => {
  const entry = { deck: 'wildfire' };

  test.each([
    ['setup.deck', { setup: entry, entry }],
    ['setup.opponent', { setup: { opponent: { kind: 'bot' } }, entry }],
    ['setup.turnSeconds', { setup: { turnSeconds: 60 }, entry }],
  ])('is refused at %s', async (path, body) => {
    expect(await ada.post('/cards/matches', body)).toMatchObject({
      status: 422,
      body: { errors: [{ path }] },
    });
  });

  test('is refused in a join, which needs `entry`', async () => {
    const waiting = await host(false);
    expect(await bob.post(`${pathOf(waiting)}/join`, entry)).toMatchObject({
      status: 422,
      body: { detail: expect.stringContaining('entry') },
    });
    expect(await ada.read(pathOf(waiting))).toEqual(waiting);
  });
});

test("in hot-seat play the match and the log show only the active seat's cards", async () => {
  let match = await startCards(ada, onBothSeats('wildfire', 'old-mountain'));
  for (let turn = 0; turn < 2; turn++) {
    const [active] = match.toAct;
    const log = await ada.readAll(`${pathOf(match)}/log`);
    expect(match.view.players.map(({ hand }) => hand !== null)).toEqual([
      active === 0,
      active === 1,
    ]);
    expect(new Set(drawsIn(log, 1 - active).map(({ card }) => card))).toEqual(new Set([null]));
    match = await play(ada, match, END_TURN);
  }
  expect((await play(ada, match, { type: 'concede' })).outcome.winner.side).toBe(
    1 - match.toAct[0],
  );
});

test("the bot's whole turn follows the player's move in one entry", async () => {
  const match = await play(ada, await startCards(ada, againstBot('wildfire')), END_TURN);
  const [{ moves }] = await ada.readAll(`${pathOf(match)}/log?after=0`);
  expect([moves[0], moves.at(-1)]).toMatchObject([
    { seat: 0, move: END_TURN },
    { seat: 1, move: END_TURN },
  ]);
  expect(match).toMatchObject({
    version: 1,
    toAct: [0],
    seats: [{ name: 'Ada' }, { player: null, name: 'Bot' }],
  });
});

test('a card that costs too much is refused by that rule, and changes nothing', async () => {
  const match = await startCards(ada, againstBot('old-mountain'), { seed: 'dear' });
  const catalog = await ada.read('/cards/catalog');
  const costOf = ({ catalogId }) => catalog.cards.find(({ id }) => id === catalogId).cost;
  const dear = match.view.players[0].hand.find((card) => costOf(card) > 3);
  const { status, body } = await sendMove(ada, match, { type: 'play', card: dear.id });
  expect([status, body.rule]).toEqual([422, 'not-enough-mana']);
  expect(body.detail).toContain(`costs ${costOf(dear)} mana, you have 3`);
  expect(await ada.read(pathOf(match))).toEqual(match);
});
