import { deflateRawSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { BALANCE } from '../../../games/cards/balance.ts';
import cards from '../../../games/cards/game.ts';
import { makeDice } from '../../../core/engine/dice.ts';
import { outcomeOf, seatsToAct, statusOf } from '../../../core/engine/progress.ts';
import { joinMatch, openMatch, playMove } from '../../../core/play.ts';
import { checkGame } from '../../../core/testing/index.ts';
import { sized } from '../../support/size.ts';
import { arrangementsFrom } from '../arrangements.ts';
import { movesNaming, sidePairs } from './arbitraries.ts';
import {
  ADA,
  BORIS,
  BOT,
  CONCEDE,
  contextAt,
  END_TURN,
  idsOf,
  randomMove,
  refusalOf,
  starterSide,
  wholeGame,
} from './positions.ts';

const SIDES = [starterSide('Ada', 'wildfire'), starterSide('Boris', 'old-mountain')];

const open = (seats, seed = 'table') => {
  const input = { sides: SIDES.slice(0, seats.length), turnSeconds: 60 };
  return openMatch(cards, { input, seats, seed, practice: false, now: 0 });
};
const moveBy = (player, revision, move) => playMove(cards, revision, { player, move, now: 0 });

/** Both decks in another order, and the cards of a hidden hand swapped for ones from its deck. */
function redeal(game, viewer, dice) {
  const players = game.players.map((player, seat) => {
    const hidden = seat === viewer ? [] : player.hand;
    const pile = dice.shuffle([...player.deck, ...hidden.map(({ catalogId }) => catalogId)]);
    const hand = hidden.map(({ id }, index) => ({ id: `other-${id}`, catalogId: pile[index] }));
    return { ...player, deck: pile.slice(hand.length), ...(seat !== viewer && { hand }) };
  });
  return { ...game, players };
}

test.each([
  ['two players', [ADA, BORIS]],
  ['hot-seat play', [ADA, ADA]],
  ['a bot', [ADA, BOT]],
])('with %s, the card game keeps the laws of every game', async (_, seats) => {
  const inputs = sidePairs.map((sides) => ({
    sides,
    turnSeconds: sides[0].deck.length % 2 ? 60 : null,
  }));
  const options = {
    arrangements: arrangementsFrom(inputs, seats),
    matches: sized(3, 8),
    listsEveryMove: true,
    redeal,
  };
  await expect(checkGame(cards, options)).resolves.toBeUndefined();
});

test('a move is accepted only if it is listed as legal', () => {
  const steps = wholeGame(SIDES, 'listing', [randomMove, randomMove]).slice(0, -1);
  for (const { state } of steps.filter((_, index) => index % 5 === 0)) {
    const ids = state.players.flatMap(({ hand, board }) => idsOf([...hand, ...board]));
    const accepted = movesNaming(['hero', ...ids]).filter(
      (move) => !refusalOf(() => cards.apply(state, state.activeSeat, move, contextAt(0))),
    );
    expect(new Set(accepted)).toEqual(new Set(cards.legalMoves(state, state.activeSeat, 0)));
  }
});

describe('seating', () => {
  test('a match waits for its second side, and its clock starts with the join', () => {
    const waiting = open([ADA]);
    const { match } = joinMatch(cards, waiting, { ...BORIS, entrant: SIDES[1], now: 5000 });
    expect([statusOf(waiting.match), statusOf(match)]).toEqual(['waiting', 'active']);
    const mayClaimAt = (now) =>
      cards.legalMoves(match.stage.state, 1 - seatsToAct(match)[0], now).length > 1;
    expect([65_000, 65_001].map(mayClaimAt)).toEqual([false, true]);
  });

  test('a match that waits cannot be conceded', () => {
    expect(refusalOf(() => moveBy('ada', open([ADA]), CONCEDE)).code).toBe('not-your-turn');
  });

  test('the waiting player may concede, but not end the turn', () => {
    const start = open([ADA, BORIS]);
    const { player } = [BORIS, ADA][seatsToAct(start.match)[0]];
    expect(refusalOf(() => moveBy(player, start, END_TURN)).code).toBe('not-your-turn');
    expect(statusOf(moveBy(player, start, CONCEDE).match)).toBe('finished');
  });

  test('in hot-seat play it is the active seat that concedes', () => {
    const start = open([ADA, ADA]);
    for (const revision of [start, moveBy('ada', start, END_TURN)]) {
      const [active] = seatsToAct(revision.match);
      expect(outcomeOf(moveBy('ada', revision, CONCEDE).match).winner.side).toBe(1 - active);
    }
  });

  test('the bot plays its whole turn in the version that hands it the turn', () => {
    const { change, match } = moveBy('ada', open([ADA, BOT]), END_TURN);
    expect(change.furtherMoves.at(-1)).toEqual({ seat: 1, move: END_TURN });
    expect(seatsToAct(match)).toEqual([0]);
  });
});

test('a move deflates to under 1,300 bytes, with the largest decks and the longest names', () => {
  const dice = makeDice('sizes');
  const ids = Object.keys(BALANCE.cards);
  // Random ideographs and all the cards at once leave deflate the least to work with.
  const ideograph = () => String.fromCodePoint(dice.integer(0x4e00, 0x9fff));
  const side = () => ({
    hero: Array.from({ length: 64 }, ideograph).join(''),
    deck: [...ids, ...dice.shuffle(ids)].slice(0, 40),
  });
  const clock = { turnSeconds: 604_800, now: 1_812_345_678_901 };
  const sizes = Array.from({ length: 20 }, (_, seed) =>
    wholeGame([side(), side()], `${seed}`, [randomMove, randomMove], clock)
      .slice(1)
      .map(({ state, events }) => deflateRawSync(JSON.stringify({ state, events })).length),
  ).flat();
  expect(Math.max(...sizes)).toBeLessThan(1300);
});
