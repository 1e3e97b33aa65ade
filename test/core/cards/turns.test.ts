import { describe, expect, test } from 'vitest';
import { BALANCE } from '../../../games/cards/balance.ts';
import cards, { cardsWith } from '../../../games/cards/game.ts';
import { scriptedContext } from '../../support/scripted-dice.ts';
import {
  after,
  attack,
  CLAIM_TIMEOUT,
  CONCEDE,
  contextAt,
  END_TURN,
  expectRefusal,
  idsOf,
  play,
  position,
  seenBy,
  starterSide,
  wholeGame,
} from './positions.ts';

const SIDES = [starterSide('Ada', 'wildfire'), starterSide('Boris', 'deep-winter')];
const startWith = (seed) => cards.start({ sides: SIDES, turnSeconds: null }, contextAt(0, seed));
const STARTS = Array.from({ length: 400 }, (_, seed) => startWith(`${seed}`).state);

describe('the start', () => {
  test('heroes have 40 life', () => {
    expect(cards.view(STARTS[0], null).players).toMatchObject([
      { hero: 'Ada', life: 40 },
      { hero: 'Boris', life: 40 },
    ]);
  });

  test('the first player is drawn at random', () => {
    const secondSeatFirst = STARTS.filter(({ activeSeat }) => activeSeat === 1);
    expect(secondSeatFirst.length / STARTS.length).toBeCloseTo(0.5, 1);
  });

  test('the first player takes 3 cards and the second 4, before the first turn draws', () => {
    const { state, events } = startWith('opening');
    const turnStart = events.findIndex(({ type }) => type === 'turn-started');
    const takers = events.slice(1, turnStart).map(({ seat }) => seat === state.activeSeat);
    expect(takers).toEqual([true, true, true, false, false, false, false]);
    expect(seenBy(state, state.activeSeat)).toMatchObject({ turn: 1, mana: 3, handSize: 4 });
    expect(seenBy(state, 1 - state.activeSeat)).toMatchObject({ turn: 0, mana: 0, handSize: 4 });
  });

  test('decks are shuffled, and lose no card by it', () => {
    const orders = STARTS.map(({ players: [{ hand, deck }] }) => [
      ...hand.map(({ catalogId }) => catalogId),
      ...deck,
    ]);
    expect(new Set(orders.map(String)).size).toBe(STARTS.length);
    for (const order of orders) expect(order.toSorted()).toEqual(SIDES[0].deck.toSorted());
  });
});

describe('mana', () => {
  test.each([
    [3, 1],
    [3, 4],
    [7, 5],
    [7, 6],
    [11, 7],
    [11, 30],
  ])("is %i in a player's own turn %i", (mana, turn) => {
    expect(after(position({}, { turn: turn - 1 }), END_TURN).boris).toMatchObject({ turn, mana });
  });

  test('does not carry over', () => {
    const start = position({ turn: 1 });
    expect(after(start, END_TURN).ada.mana).toBe(0);
    expect(after(start, END_TURN, END_TURN).ada.mana).toBe(3);
  });
});

describe('drawing', () => {
  const handOf = (size) => Array.from({ length: size }, (_, copy) => `barn-cat#${copy}`);

  test('a turn begins by drawing the top card', () => {
    const { boris } = after(position({}, { deck: ['icicle', 'ash-wolf'] }), END_TURN);
    expect(boris).toMatchObject({ hand: [{ catalogId: 'icicle' }], deckSize: 1 });
  });

  test('an empty deck gives nothing, and costs nothing', () => {
    const { boris, events } = after(position(), END_TURN);
    expect(boris).toMatchObject({ hand: [], deckSize: 0, life: 40 });
    expect(events.at(-1)).toEqual({ type: 'deck-empty', seat: 1 });
  });

  test('a hand of 9 has room for one more', () => {
    const { boris } = after(position({}, { hand: handOf(9), deck: ['icicle'] }), END_TURN);
    expect(boris.handSize).toBe(10);
  });

  test('a card drawn into a hand of 10 is discarded, seen by its owner only', () => {
    const { boris, events } = after(position({}, { hand: handOf(10), deck: ['icicle'] }), END_TURN);
    expect(idsOf(boris.hand)).toEqual(handOf(10));
    expect(boris.deckSize).toBe(0);
    expect([1, 0, null].flatMap((viewer) => cards.show(events.at(-1), viewer))).toMatchObject([
      { type: 'card-discarded', card: { catalogId: 'icicle' } },
      { type: 'card-discarded', card: null },
      { type: 'card-discarded', card: null },
    ]);
  });

  test("a card's id is rolled, and rolled again if the match has used it", () => {
    const start = position({}, { deck: ['icicle'] });
    start.players[1].usedIds = ['b17'];
    const { state } = cards.apply(start, 0, END_TURN, scriptedContext(17, 42));
    expect(seenBy(state, 1).hand).toEqual([{ id: 'b42', catalogId: 'icicle' }]);
  });
});

describe('the penalty', () => {
  test('ending a turn with no card played costs 2 life', () => {
    expect(after(position(), END_TURN).ada.life).toBe(38);
  });

  test('attacks do not avert it', () => {
    const start = position({ board: ['ash-wolf'] });
    expect(after(start, attack('ash-wolf', 'hero'), END_TURN).ada.life).toBe(38);
  });

  test.each([play('barn-cat'), play('hot-coal', 'hero')])('playing $card averts it', (move) => {
    expect(after(position({ hand: [move.card] }), move, END_TURN).ada.life).toBe(40);
  });

  test('a card played in an earlier turn does not avert it', () => {
    const start = position({ hand: ['barn-cat'] });
    expect(after(start, play('barn-cat'), END_TURN, END_TURN, END_TURN).ada.life).toBe(38);
  });

  test.each([1, 2])('it is fatal at %i life, and no further turn begins', (life) => {
    const { outcome, boris } = after(position({ life }, { deck: ['icicle'] }), END_TURN);
    expect(outcome).toEqual({ reason: 'hero-defeated', winner: { side: 1, name: 'Boris' } });
    expect(boris).toMatchObject({ turn: 7, handSize: 0 });
  });

  test('it ends a game in which nobody does anything', () => {
    const steps = wholeGame(SIDES, 'idle', [() => END_TURN, () => END_TURN]);
    expect(steps).toHaveLength(1 + 39);
    expect(cards.outcome(steps.at(-1).state).winner.side).toBe(1 - steps[0].state.activeSeat);
  });
});

describe('conceding', () => {
  test.each([
    ['the active player', 0, { side: 1, name: 'Boris' }],
    ['the waiting player', 1, { side: 0, name: 'Ada' }],
  ])('%s may concede, and loses', (_, seat, winner) => {
    expect(cards.legalMoves(position(), seat, 0)).toContainEqual(CONCEDE);
    const { state } = cards.apply(position(), seat, CONCEDE, contextAt(0));
    expect(cards.outcome(state)).toEqual({ reason: 'conceded', winner });
  });
});

describe('the timeout, in a match that an earlier release stored', () => {
  const timed = position({ hand: ['barn-cat'] }, {}, { turnSeconds: 60, turnStartedAt: 1000 });

  test('the waiting player wins by claiming a turn that has lasted over turnSeconds', () => {
    expect(cards.legalMoves(timed, 1, 61_001)).toEqual([CLAIM_TIMEOUT, CONCEDE]);
    const { state } = cards.apply(timed, 1, CLAIM_TIMEOUT, contextAt(61_001));
    expect(cards.outcome(state)).toEqual({
      reason: 'timed-out',
      winner: { side: 1, name: 'Boris' },
    });
  });

  test.each([
    [1000, '60 seconds'],
    [61_000, '1 second'],
  ])('a claim at %i ms, up to the deadline itself, is too early', (now, left) => {
    const message = `Your opponent still has ${left}.`;
    expectRefusal(timed, CLAIM_TIMEOUT, 'time-remains', message, { seat: 1, now });
  });

  test('the active player cannot claim it', () => {
    const message = 'Only the waiting player may claim a timeout.';
    expectRefusal(timed, CLAIM_TIMEOUT, 'own-turn', message, { now: 99_000 });
  });

  test('without turnSeconds there is none', () => {
    const message = 'Turns in this match have no limit.';
    expect(cards.legalMoves(position(), 1, 9e12)).toEqual([CONCEDE]);
    expectRefusal(position(), CLAIM_TIMEOUT, 'no-time-limit', message, { seat: 1, now: 9e12 });
  });

  test('a new turn restarts the clock, and a move within a turn does not', () => {
    const expectDeadline = (move, deadline) => {
      const { state } = cards.apply(timed, 0, move, contextAt(90_000));
      const movesAt = (now) => cards.legalMoves(state, 1 - state.activeSeat, now);
      expect([deadline, deadline + 1].map(movesAt)).toEqual([[CONCEDE], [CLAIM_TIMEOUT, CONCEDE]]);
    };
    expectDeadline(play('barn-cat'), 61_000);
    expectDeadline(END_TURN, 150_000);
  });
});

test('a free card counts as played, in its own turn only', () => {
  const balance = structuredClone(BALANCE);
  balance.cards['barn-cat'].cost = 0;
  const rules = cardsWith(balance);
  const sides = SIDES.map(({ hero }) => ({ hero, deck: Array(20).fill('barn-cat') }));
  let { state } = rules.start({ sides, turnSeconds: null }, contextAt(0));
  const { activeSeat: seat } = state;
  const lifeAfter = (...moves) => {
    for (const move of moves)
      ({ state } = rules.apply(state, state.activeSeat, move, contextAt(0)));
    return state.players[seat].hero.life;
  };
  expect(lifeAfter(play(state.players[seat].hand[0].id), END_TURN)).toBe(40);
  expect(lifeAfter(END_TURN, END_TURN)).toBe(38);
});
