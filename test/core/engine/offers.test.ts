import { describe, expect, test } from 'vitest';
import { verifyReplay } from '../../../core/play.ts';
import { checkGame, playMatch } from '../../../core/testing/index.ts';
import connectFour from '../../../examples/templates/connect-four/game.ts';
import { dropOut, gauntlet } from '../../support/gauntlet.ts';
import { cheer, CONCEDE, PASS, PLAY, tricks } from '../../support/tricks.ts';

const race = { ...gauntlet, draws: true, undo: true, onLeave: dropOut };
const REST = { trip: null };

function after(columns, options) {
  const match = playMatch(connectFour, options);
  for (const column of columns) match.move(match.toAct[0], { column });
  return match;
}

const ruleOf = (command) => {
  try {
    command();
  } catch (error) {
    return error.rule ?? error.code;
  }
  return 'accepted';
};

const allAgree = (match, type, seats) =>
  seats.reduce((before, seat) => before.makeOffer(seat, type), match);

describe('a draw', () => {
  test('needs everyone, and leaves the clock of the seat to act alone', () => {
    const match = allAgree(playMatch(tricks), 'draw', [1, 2, 3]);
    expect(match.offer).toEqual({ type: 'draw', seat: 1, agreed: [1, 2, 3] });
    expect([match.toAct, match.timeLeft]).toEqual([[0], [57_000, 60_000, 60_000, 60_000]]);
    expect(match.makeOffer(0, 'draw').outcome).toEqual({
      reason: 'agreed',
      ranks: [1, 1, 1, 1],
      winner: null,
      winners: [],
    });
    expect(match.offer).toBeNull();
    expect(verifyReplay(tricks, match.replay())).toEqual({ verified: true });
  });

  test('outlasts the moves of those who agreed and any emote, but no other move in turn', () => {
    const match = playMatch(tricks).makeOffer(0, 'draw').move(0, PLAY).move(1, cheer());
    expect(match.offer).toEqual({ type: 'draw', seat: 0, agreed: [0] });
    expect(match.move(1, PASS).offer).toBeNull();
  });

  test('is declined by a bot', () => {
    const match = after([], { bots: 1 }).makeOffer(0, 'draw');
    expect([match.offer, match.outcome]).toEqual([null, null]);
  });

  test('is among those still playing, ahead of the eliminated and the leavers', () => {
    const match = playMatch(race, { seats: 4 }).move(0, { trip: 1 }).leave(3);
    expect(ruleOf(() => match.makeOffer(1, 'draw'))).toBe('forbidden');
    expect(ruleOf(() => match.makeOffer(3, 'draw'))).toBe('forbidden');
    expect(allAgree(match, 'draw', [2, 0]).outcome).toMatchObject({
      ranks: [1, 3, 1, 4],
      winners: [0, 2],
    });
  });

  test.each([
    ['leaves', (match) => match.leave(2)],
    ['is eliminated', (match) => match.move(0, { trip: 2 })],
  ])('is off if the one who had not agreed %s', (_, remove) => {
    const match = remove(allAgree(playMatch(race, { seats: 3 }), 'draw', [0, 1]));
    expect([match.offer, match.outcome]).toEqual([null, null]);
  });
});

describe('an undo', () => {
  test("goes back to before the asker's last move, again and again", () => {
    const match = allAgree(after([0, 1, 2, 3]), 'undo', [0, 1]);
    expect(match.state).toEqual(after([0, 1]).state);
    expect(allAgree(match, 'undo', [1, 0]).state).toEqual(after([0]).state);
    expect(ruleOf(() => match.makeOffer(1, 'undo'))).toBe('nothing-to-undo');
    expect(verifyReplay(connectFour, match.leave(0).replay())).toEqual({ verified: true });
  });

  test('is allowed by a bot, whose answer goes too', () => {
    expect(after([3], { bots: 1 }).makeOffer(0, 'undo').state).toEqual(after([]).state);
  });

  test('keeps the time that was spent, and no increment', () => {
    const match = playMatch(connectFour).wait(10).move(0, { column: 0 });
    match.wait(20).move(1, { column: 0 });
    expect(allAgree(match, 'undo', [0, 1]).timeLeft).toEqual([288_000, 280_000]);
    expect(match.wait(1).timeLeft).toEqual([287_000, 280_000]);
  });

  test('leaves a second in a bank that only the increment had filled', () => {
    const match = playMatch(connectFour).wait(299.9).move(0, { column: 0 });
    expect(allAgree(match, 'undo', [0, 1]).timeLeft[0]).toBe(1000);
  });

  test('does not roll the same dice again', () => {
    const match = playMatch(tricks);
    const rolls = Array.from({ length: 12 }, () => {
      const [roll] = match.move(0, PLAY).state.points;
      allAgree(match, 'undo', [0, 1, 2, 3]);
      return roll;
    });
    expect(new Set(rolls).size).toBeGreaterThan(2);
  });

  test('takes back a move in turn, and not the emote after it', () => {
    const match = playMatch(tricks).move(0, PLAY).move(0, cheer());
    expect(allAgree(match, 'undo', [0, 1, 2, 3]).state).toEqual(playMatch(tricks).state);
  });

  test('is ended by any move', () => {
    const asked = () => playMatch(tricks).move(0, PLAY).makeOffer(0, 'undo');
    expect([asked().move(1, PASS).offer, asked().move(0, cheer()).offer]).toEqual([null, null]);
  });

  test('crosses no leave and no timeout', () => {
    const left = playMatch(race, { seats: 3 }).move(0, REST).leave(2);
    const late = playMatch(tricks).move(0, PLAY).timeOut(1);
    for (const match of [left, late])
      expect(ruleOf(() => match.makeOffer(0, 'undo'))).toBe('nothing-to-undo');
    allAgree(left.move(1, REST), 'undo', [1, 0]);
    expect([left.toAct, ruleOf(() => left.makeOffer(0, 'undo'))]).toEqual([[1], 'nothing-to-undo']);
  });

  test.each([
    ['goes further back', (replay) => (replay.items[5].undone.toVersion = 0)],
    ['is left out', (replay) => delete replay.items[5].undone],
    ['was agreed by the asker', (replay) => (replay.items[5].offered.seat = 0)],
    ['is in no practice match', (replay) => Object.assign(replay, { practice: false })],
  ])('fails a replay if it %s', (_, tamper) => {
    const replay = allAgree(after([0, 1, 2]), 'undo', [0, 1])
      .leave(0)
      .replay();
    expect(replay.items[5].undone).toEqual({ toVersion: 2 });
    tamper(replay);
    expect(verifyReplay(connectFour, replay).verified).toBe(false);
  });

  test('is tried by `checkGame`', async () => {
    let seen = 0;
    // Only an undo gives `toAct` a state that is older than the last.
    let discs = 0;
    const toAct = ({ columns, turn }) => {
      const { length } = columns.flat();
      seen += Number(length > 0 && length < discs - 1);
      discs = length;
      return [turn];
    };
    await checkGame({ ...connectFour, toAct, undo: false }, { matches: 5 });
    expect(seen).toBe(0);
    await checkGame({ ...connectFour, toAct }, { matches: 5 });
    expect(seen).toBeGreaterThan(0);
  });
});

test.each([
  ['no-draws', () => playMatch({ ...connectFour, draws: false }).makeOffer(0, 'draw')],
  ['no-undo', () => playMatch({ ...connectFour, undo: false }).makeOffer(0, 'undo')],
  ['offer-open', () => after([0]).makeOffer(1, 'draw').makeOffer(0, 'undo')],
  ['no-offer', () => after([]).declineOffer(0)],
  ['match-finished', () => after([]).leave(0).makeOffer(1, 'draw')],
])('an offer is refused with %s', (rule, command) => {
  expect(ruleOf(command)).toBe(rule);
});

describe('offers and moves out of turn', () => {
  function usedUp() {
    const match = playMatch(tricks);
    for (let count = 0; count < 8; count++) match.move(1, cheer());
    return match.makeOffer(1, 'draw').declineOffer(1);
  }

  test('are limited to ten for a seat, until the next turn', () => {
    const match = usedUp();
    expect(ruleOf(() => match.move(1, cheer()))).toBe('too-many-interruptions');
    expect(ruleOf(() => match.makeOffer(1, 'draw'))).toBe('too-many-interruptions');
    expect(match.move(2, cheer()).move(0, PLAY).move(1, cheer()).state.cheers).toBe(10);
  });

  test('leave a seat free to answer an offer, and to end the match', () => {
    const match = usedUp().makeOffer(0, 'draw').makeOffer(1, 'draw').declineOffer(1);
    expect(match.move(1, CONCEDE).outcome.winners).toEqual([0, 2]);
  });

  test('are not among the moves of a bot, or of `onTimeout`', () => {
    const last = (_view, legalMoves) => legalMoves.at(-1);
    const match = playMatch({ ...tricks, bot: last, onTimeout: last }, { bots: 2 });
    match.move(0, PLAY).timeOut(1);
    expect([match.outcome, match.state.turn, match.state.cheers]).toEqual([null, 1, 0]);
  });

  test('are all that is listed for a seat that is not to act', () => {
    expect(playMatch(tricks).legalMoves(1)).toEqual([cheer(), CONCEDE]);
  });
});
