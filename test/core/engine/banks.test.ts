import { describe, expect, test } from 'vitest';
import { Clock } from '../../../core/engine/clock.ts';
import { openMatch, runCommand } from '../../../core/engine/commands.ts';
import { queueSettingsOf } from '../../../core/engine/matchmaking.ts';
import { showMatch } from '../../../core/engine/present.ts';
import { rulesOf } from '../../../core/engine/rules.ts';
import { timeControlFor } from '../../../core/engine/time-control.ts';
import { defineGame } from '../../../core/index.ts';
import { verifyReplay } from '../../../core/play.ts';
import { checkGame, playMatch } from '../../../core/testing/index.ts';
import connectFour from '../../../examples/templates/connect-four/game.ts';
import { highest } from '../../support/highest.ts';
import { cheer, CHALLENGE, PASS, PLAY, tricks, tricksWith } from '../../support/tricks.ts';

const drop = (column) => ({ column });

function opened(game, players, asked = {}) {
  const rules = rulesOf(game);
  const seats = players.map((player) => ({ player, name: player ?? 'Bot' }));
  const clock = timeControlFor(rules, asked);
  const match = {
    latest: openMatch(rules, { input: {}, seats, seed: 'seed', practice: true, clock, now: 0 }),
    run: (now, command) => (match.latest = runCommand(rules, match.latest, command, now)),
    move: (now, seat, move) => match.run(now, { type: 'move', seat, move }),
    shown: (now = 0) => showMatch(rules, match.latest, { player: 'a', now }),
  };
  return match;
}

describe('a bank', () => {
  test('runs while its seat is to act, and gains the increment at the end of the turn', () => {
    const match = playMatch(connectFour).wait(10);
    expect(match.timeLeft).toEqual([290_000, 300_000]);
    expect(match.move(0, drop(0)).wait(0.25).timeLeft).toEqual([293_000, 299_750]);
    expect(match.move(1, drop(0)).timeLeft).toEqual([293_000, 302_750]);
  });

  test('runs for each of several seats that are to act, and stops at the end', () => {
    const match = playMatch({ ...highest, timeBank: { seconds: 20 } }, { seats: 3 });
    match.wait(2).move(1, 5).wait(3).leave(0).wait(100);
    expect(match.timeLeft).toEqual([15_000, 18_000, 15_000]);
  });

  test('is lost when it is empty, although the game has `onTimeout`', () => {
    const match = playMatch(tricks).timeOut(0);
    expect(match.outcome).toMatchObject({ reason: 'forfeit', winners: [1, 3] });
    expect(match.timeLeft).toEqual([0, 60_000, 60_000, 60_000]);
    expect(verifyReplay(tricks, match.replay())).toEqual({ verified: true });
  });

  test('that is empty lets no move or offer past', () => {
    const match = playMatch(tricks).makeOffer(1, 'draw').wait(59);
    for (const command of [
      () => match.move(0, PLAY),
      () => match.move(1, cheer()),
      () => match.makeOffer(0, 'draw'),
      () => match.declineOffer(0),
    ]) {
      expect(command).toThrow('Seat 0 has run out of time.');
    }
    expect(playMatch(tricks).wait(59.999).move(0, PLAY).timeLeft[0]).toBe(2001);
  });

  test("goes on running through a turn's own limit, at which `onTimeout` moves", () => {
    const match = opened(tricks, ['a', 'b', 'c', 'd'], { turnSeconds: 10 });
    expect(match.shown().deadline).toBe(10_000);
    match.run(11_000, { type: 'timeout', seat: 0 });
    expect(match.shown(11_000)).toMatchObject({ status: 'active', toAct: [1, 3] });
    expect(match.shown(11_000).timeLeft[0]).toBe(51_000);
  });

  test.each([
    [5, 5000],
    [300, 60_000],
  ])('of %i s gets %i ms back after an outage, once in a turn', (seconds, given) => {
    const match = opened(connectFour, ['a', 'b'], { timeBank: { seconds } });
    match.run(400_000, { type: 'extend', seats: [0] });
    expect(match.shown(400_000)).toMatchObject({
      deadline: 400_000 + given,
      timeLeft: [given, seconds * 1000],
    });
    expect(Clock.of(match.latest.match).extensibleSeats(1_000_000)).toEqual([]);
  });

  test('can run out into a draw, by the outcome that `onLeave` gives', () => {
    const onLeave = (state, _seat, { timedOut }) =>
      timedOut ? { state, outcome: { reason: 'no-mate', ranks: [1, 1] } } : { state };
    const game = defineGame({ ...connectFour, onLeave });
    const match = playMatch(game).timeOut(0);
    expect(match.outcome).toEqual({ reason: 'no-mate', ranks: [1, 1], winner: null, winners: [] });
    expect(verifyReplay(game, match.replay())).toEqual({ verified: true });
    const wrong = {
      ...game,
      onLeave: (state) => ({ state, outcome: { reason: 'x', ranks: [1] } }),
    };
    expect(() => playMatch(wrong).leave(0)).toThrow('for each of the 2 seats');
  });

  test.each([
    ['has a smaller bank', (replay) => (replay.timeBank.seconds = 5), 'run out of time'],
    ['has a larger bank', (replay) => (replay.timeBank.seconds = 301), 'no turn whose time'],
    ['has none', (replay) => delete replay.timeBank, 'no turn whose time'],
  ])('fails a replay that %s', (_, tamper, reason) => {
    const replay = playMatch(connectFour).wait(9).move(0, drop(0)).timeOut(1).replay();
    tamper(replay);
    expect(verifyReplay(connectFour, replay).reason).toContain(reason);
  });

  test('never runs out by itself in `checkGame`', () =>
    expect(
      checkGame({ ...connectFour, timeBank: { seconds: 2 } }, { matches: 3 }),
    ).resolves.toBeUndefined());
});

describe('the time of a match', () => {
  const BANK = { seconds: 300, increment: 3 };
  const OTHER = { seconds: 60, increment: 0 };

  test.each([
    ['a bank and no limit', {}, ['a', 'b'], {}, [null, BANK]],
    ["the game's limit too", { turnSeconds: 9 }, ['a', 'b'], {}, [9, BANK]],
    ["the host's limit too", {}, ['a', 'b'], { turnSeconds: 7 }, [7, BANK]],
    ["the host's bank", {}, ['a', 'b'], { timeBank: { seconds: 60 } }, [null, OTHER]],
    ['three days if the host drops it', {}, ['a', 'b'], { timeBank: null }, [259_200, undefined]],
    ['a lone player none', {}, ['a', null], {}, [null, undefined]],
    ['a lone player only their limit', {}, ['a', null], { turnSeconds: 7 }, [7, undefined]],
    [
      'a lone player only their bank',
      { turnSeconds: 9 },
      ['a', 'a'],
      { timeBank: OTHER },
      [null, OTHER],
    ],
  ])('gives %s', (_, members, players, asked, expected) => {
    const { turnSeconds, timeBank } = opened(
      { ...connectFour, ...members },
      players,
      asked,
    ).shown();
    expect([turnSeconds, timeBank]).toEqual(expected);
  });

  test.each([
    [true, undefined, BANK],
    [{ timeBank: OTHER, turnSeconds: 9 }, 9, OTHER],
    [{ timeBank: null }, 120, undefined],
  ])('follows `rated: %j` in the queue', (rated, seconds, bank) => {
    const { clock } = queueSettingsOf(rulesOf({ ...connectFour, rated }));
    expect(clock.seconds).toBe(seconds);
    expect({ bank: clock.bank }).toMatchObject({ bank });
  });

  test.each([
    [{ timeBank: 300 }, '`timeBank` must be'],
    [{ timeBank: { seconds: 0 } }, '`timeBank` must be'],
    [{ timeBank: { seconds: 5, incrment: 1 } }, '`timeBank` must be'],
    [{ rated: { timeBank: { increment: 1 } } }, '`rated.timeBank` must be'],
    [{ window: () => 5 }, '`window` needs `onTimeout`'],
    [{ seats: 1, rated: false }, '`timeBank` needs a game with several'],
  ])('is refused as %j', (members, message) => {
    expect(() => defineGame({ ...connectFour, ...members })).toThrow(message);
  });
});

describe('a window', () => {
  const PEOPLE = ['a', 'b', 'c', 'd'];

  test('has its own deadline, and no bank runs or gains in it', () => {
    const match = opened(tricks, PEOPLE);
    match.move(1000, 0, PLAY);
    const banks = [61_000, 60_000, 60_000, 60_000];
    expect(match.shown(4000)).toMatchObject({ window: 5, deadline: 6000, timeLeft: banks });
    match.move(4000, 1, CHALLENGE);
    expect(match.shown(4000)).toMatchObject({ toAct: [3], deadline: 6000, timeLeft: banks });
    match.move(5000, 3, PASS);
    expect(match.shown(7000)).toMatchObject({ deadline: 65_000, timeLeft: banks.with(1, 58_000) });
    expect(match.shown()).not.toHaveProperty('window');
  });

  test('that closes begins a turn for a seat that stays to act', () => {
    const game = { ...tricksWith({ phase: undefined }), toAct: () => [1] };
    const match = opened(game, PEOPLE);
    match.move(1000, 1, PLAY);
    expect(match.latest.change.newTurns).toEqual([1]);
    expect(match.shown(2000)).toMatchObject({ deadline: 6000 });
    expect(match.shown(2000).timeLeft[1]).toBe(61_000);
  });

  test('counts against nobody, however often it passes', () => {
    const match = playMatch(tricks);
    while (!match.outcome) {
      match.move(match.toAct[0], PLAY);
      for (const seat of match.toAct) match.timeOut(seat);
    }
    expect(match.outcome.reason).toBe('points');
    expect(match.replay().items.filter(({ timedOut }) => timedOut)).toHaveLength(16);
    expect(verifyReplay(tricks, match.replay())).toEqual({ verified: true });
  });

  test.each([
    ['between people in an untimed match', PEOPLE, {}, 6000],
    ['for a lone player who asked for a clock', ['a', 'a', 'a', 'a'], { turnSeconds: 99 }, 6000],
    ['for no other lone player', ['a', 'a', 'a', 'a'], {}, null],
  ])('is timed %s', (_, players, asked, deadline) => {
    const match = opened(tricks, players, { timeBank: null, turnSeconds: null, ...asked });
    match.move(1000, 0, PLAY);
    expect(match.shown().deadline).toBe(deadline);
    match.move(2000, 1, PASS);
    match.move(2000, 3, PASS);
    expect(match.shown().deadline).toBe(asked.turnSeconds ? 101_000 : null);
  });

  test.each([0, -1, NaN, '5', true])('of %s seconds fails the step', (windowSeconds) => {
    expect(() => playMatch(tricksWith({ windowSeconds })).move(0, PLAY)).toThrow('`window` must');
  });
});
