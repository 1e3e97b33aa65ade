import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CARDS } from '../../../core/cards/card-table.ts';
import { cards } from '../../../core/cards/game.ts';
import { makeDice, shuffled } from '../../../core/engine/dice.ts';
import { joinMatch, openMatch, playMove } from '../../../core/engine/lifecycle.ts';
import { outcomeOf, seatsToAct, statusOf } from '../../../core/engine/match.ts';
import { describeGameLaws } from '../engine/game-laws.ts';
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

describe.each([
  ['two players', [ADA, BORIS]],
  ['hot-seat play', [ADA, ADA]],
  ['a bot', [ADA, BOT]],
])('with %s', (_, seats) => {
  const limits = fc.constantFrom(null, 60);
  describeGameLaws(cards, {
    tables: fc
      .tuple(sidePairs, limits)
      .map(([sides, turnSeconds]) => ({ input: { sides, turnSeconds }, seats })),
    strayMoves: fc.constantFrom(...movesNaming(['hero', 'a10', 'b10', '__proto__'])),
    runs: 8,
  });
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
    expect([statusOf(cards, waiting.match), statusOf(cards, match)]).toEqual(['waiting', 'active']);
    expect(cards.deadline(match.stage.state)).toBe(65_000);
  });

  test('conceding withdraws a match that waits', () => {
    const { match } = moveBy('ada', open([ADA]), CONCEDE);
    expect(outcomeOf(cards, match)).toEqual({ reason: 'withdrawn', winner: null });
  });

  test('the waiting player may concede, but not end the turn', () => {
    const start = open([ADA, BORIS]);
    const { player } = [BORIS, ADA][seatsToAct(cards, start.match)[0]];
    expect(refusalOf(() => moveBy(player, start, END_TURN)).code).toBe('not-your-turn');
    expect(statusOf(cards, moveBy(player, start, CONCEDE).match)).toBe('finished');
  });

  test('in hot-seat play it is the active seat that concedes', () => {
    const start = open([ADA, ADA]);
    for (const revision of [start, moveBy('ada', start, END_TURN)]) {
      const [active] = seatsToAct(cards, revision.match);
      expect(outcomeOf(cards, moveBy('ada', revision, CONCEDE).match).winner.side).toBe(1 - active);
    }
  });

  test('the bot plays its whole turn in the version that hands it the turn', () => {
    const { entry, match } = moveBy('ada', open([ADA, BOT]), END_TURN);
    expect(entry.moves.at(-1)).toEqual({ seat: 1, move: END_TURN });
    expect(seatsToAct(cards, match)).toEqual([0]);
  });
});

test('a move deflates to under 1,300 bytes, with the largest decks and the longest names', () => {
  const dice = makeDice('sizes');
  const ids = idsOf(CARDS);
  // Random ideographs and all the cards at once leave deflate the least to work with.
  const ideograph = () => String.fromCodePoint(dice.integer(0x4e00, 0x9fff));
  const side = () => ({
    hero: Array.from({ length: 64 }, ideograph).join(''),
    deck: [...ids, ...shuffled(dice, ids)].slice(0, 40),
  });
  const clock = { turnSeconds: 604_800, now: 1_812_345_678_901 };
  const sizes = Array.from({ length: 20 }, (_, seed) =>
    wholeGame([side(), side()], `${seed}`, [randomMove, randomMove], clock)
      .slice(1)
      .map(({ state, events }) => deflateRawSync(JSON.stringify({ state, events })).length),
  ).flat();
  expect(Math.max(...sizes)).toBeLessThan(1300);
});
