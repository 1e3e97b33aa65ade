import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, describe, expect, test } from 'vitest';
import cards from '../../../games/cards/game.ts';
import { verifyReplay } from '../../../core/play.ts';
import { httpAs, signUp } from '../../support/http.ts';
import { example, goodMove, pathOf, play, sendMove, start } from '../../support/play.ts';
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

const host = (listed, more) =>
  start(ada, 'cards', { deck: 'wildfire', opponent: { kind: 'player', listed }, ...more });
const join = (player, match, deck = 'deep-winter') =>
  player.post(`${pathOf(match)}/join`, { deck });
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

    const match = await start(ada, 'cards', {
      deck: deck.id,
      opponent: { kind: 'hotseat', deck: 'wildfire' },
    });
    expect(match.view.players.map((player) => player.hero)).toEqual(['Krali Marko', 'Ada']);
    expect((await bob.get(decks)).status).toBe(403);
    expect((await bob.post(decks, DECK)).status).toBe(403);
    expect(
      (await bob.post('/cards/matches', { setup: { deck: deck.id, opponent: { kind: 'bot' } } }))
        .status,
    ).toBe(403);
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
      legalMoves: [{ type: 'concede' }],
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

  test('conceding withdraws a waiting match', async () => {
    const withdrawn = await play(ada, await host(true), { type: 'concede' });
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

  test('the waiting player may claim a timeout only once the deadline has passed', async () => {
    const claim = { type: 'claim-timeout' };
    const meet = async (turnSeconds) => {
      const { body: match } = await join(bob, await host(false, { turnSeconds }));
      return [match, [bob, ada][match.toAct[0]]];
    };
    const [patient, early] = await meet(3600);
    expect((await sendMove(early, patient, claim)).body.code).toBe('illegal-move');

    const [match, waiter] = await meet(1);
    await sleep(Date.parse(match.deadline) - Date.now() + 20);
    expect((await waiter.read(pathOf(match))).legalMoves).toContainEqual(claim);
    const won = await play(waiter, match, claim);
    expect(won).toMatchObject({
      deadline: null,
      outcome: { reason: 'timed-out', winner: { name: waiter.name } },
    });
    expect(verifyReplay(cards, await ada.read(`${pathOf(won)}/replay`))).toEqual({
      verified: true,
    });
  });

  test("a caller's seed is refused", async () => {
    const setup = { deck: 'wildfire', opponent: { kind: 'player' } };
    expect((await ada.post('/cards/matches', { setup, seed: 's' })).body.detail).toContain(
      'another player is at stake',
    );
  });
});

test("in hot-seat play the match and the log show only the active seat's cards", async () => {
  let match = await start(ada, 'cards', {
    deck: 'wildfire',
    opponent: { kind: 'Hotseat', deck: 'old-mountain' },
  });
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
  const match = await play(
    ada,
    await start(ada, 'cards', { deck: 'wildfire', opponent: { kind: 'bot' } }),
    END_TURN,
  );
  const [{ moves }] = await ada.readAll(`${pathOf(match)}/log?after=0`);
  expect([moves[0], moves.at(-1)]).toEqual([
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
  const match = await start(
    ada,
    'cards',
    { deck: 'old-mountain', opponent: { kind: 'bot' } },
    { seed: 'dear' },
  );
  const catalog = await ada.read('/cards/catalog');
  const costOf = ({ catalogId }) => catalog.cards.find(({ id }) => id === catalogId).cost;
  const dear = match.view.players[0].hand.find((card) => costOf(card) > 3);
  const { status, body } = await sendMove(ada, match, { type: 'play', card: dear.id });
  expect([status, body.rule]).toEqual([422, 'not-enough-mana']);
  expect(body.detail).toContain(`costs ${costOf(dear)} mana, you have 3`);
  expect(await ada.read(pathOf(match))).toEqual(match);
});
