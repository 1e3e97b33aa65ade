import { describe, expect, test } from 'vitest';
import { createClient } from '../../../api/client.ts';
import connectFour from '../../../examples/templates/connect-four/game.ts';
import { signUp, succeeded, withKey } from '../../support/http.ts';
import { pathOf, play, sendMove } from '../../support/play.ts';
import { queueUp } from '../../support/rated.ts';
import { codeOf, command, expectVerifiedReplay, seat, signUpMany } from '../../support/seating.ts';
import { useServer } from '../../support/servers.ts';
import { cheer, PASS, PLAY, tricks } from '../../support/tricks.ts';
import { highest } from '../../support/highest.ts';

const server = useServer({ games: [connectFour, tricks, highest] });
const drop = (column) => ({ column });

const sendOffer = (player, match, type) =>
  command(player, match, 'offer', { type, version: match.version });
const offer = async (...request) => succeeded(await sendOffer(...request));
const sendDecline = (player, match, headers) =>
  player.send('DELETE', `${pathOf(match)}/offer`, { headers });

async function begun(game, count, body) {
  const players = await signUpMany(server, count);
  return [await seat(game, players, body), ...players];
}

describe('through the typed client', () => {
  test('connect four is played with its bank, an undo and a draw, and verifies', async () => {
    const [first, ...players] = await begun('connect-four', 2);
    const [ada, bob] = players.map(({ token }) =>
      createClient({ url: server.url, token }).game('connect-four'),
    );
    const { id } = first;
    expect(first).toMatchObject({
      timeBank: { seconds: 300, increment: 3 },
      timeLeft: [300_000, 300_000],
      turnSeconds: null,
      mayOffer: ['draw'],
    });
    await ada.move({ id, body: { move: drop(3), version: 1 } });
    await ada.makeMatchOffer({ id, body: { type: 'undo', version: 2 } });
    expect(await bob.getMatch({ id })).toMatchObject({
      offer: { type: 'undo', seat: 0, agreed: [0] },
      mayOffer: ['undo'],
      practice: false,
    });
    const undone = await bob.makeMatchOffer({ id, body: { type: 'undo', version: 3 } });
    expect(undone).toMatchObject({ view: first.view, toAct: [0], offer: null, practice: true });
    expect(Math.max(...undone.timeLeft)).toBeLessThan(300_000);
    await bob.makeMatchOffer({ id, body: { type: 'draw', version: 4 } });
    expect((await ada.declineMatchOffer({ id })).offer).toBeNull();
    await ada.makeMatchOffer({ id, body: { type: 'draw', version: 6 } });
    const { outcome } = await bob.makeMatchOffer({ id, body: { type: 'draw', version: 7 } });
    expect(outcome).toEqual({ reason: 'agreed', ranks: [1, 1], winner: null, winners: [] });

    expect((await ada.getLog({ id, query: { after: 2 } })).items).toMatchObject([
      { offered: { type: 'undo', seat: 0, isNew: true, result: 'open' } },
      {
        offered: { type: 'undo', seat: 1, isNew: false, result: 'accepted' },
        undone: { toVersion: 1 },
      },
      { offered: { type: 'draw', seat: 1, isNew: true, result: 'open' } },
      { offerDeclined: { seat: 0 } },
      { offered: { type: 'draw', seat: 0, isNew: true, result: 'open' } },
      { offered: { type: 'draw', seat: 1, isNew: false, result: 'accepted' } },
    ]);
    expect((await ada.getReplay({ id })).items.at(-1).offered).toEqual({ type: 'draw', seat: 1 });
    await expectVerifiedReplay(connectFour, players[0], first);
    expect(await players[0].readAll('/players/me/matches')).toMatchObject([
      { practice: true, outcome },
    ]);
  });
});

describe('the log', () => {
  const offersIn = async (player, match) =>
    (await player.readAll(`${pathOf(match)}/log`)).flatMap(({ offered }) => offered ?? []);

  test('tells an agreement after an emote from a new offer', async () => {
    const [match, ada, bob, cleo] = await begun('tricks', 4);
    await offer(cleo, await play(cleo, await offer(bob, match, 'draw'), cheer()), 'draw');
    expect(await offersIn(ada, match)).toEqual([
      { type: 'draw', seat: 1, isNew: true, result: 'open' },
      { type: 'draw', seat: 2, isNew: false, result: 'open' },
    ]);
  });

  test("tells a bot's answer", async () => {
    const ada = await signUp(server);
    const match = await ada.create('/connect-four/matches', { bots: 1, botLevel: 'easy' });
    await offer(ada, await play(ada, await offer(ada, match, 'draw'), drop(0)), 'undo');
    expect(await offersIn(ada, match)).toEqual([
      { type: 'draw', seat: 0, isNew: true, result: 'declined' },
      { type: 'undo', seat: 0, isNew: true, result: 'accepted' },
    ]);
  });
});

describe('an offer', () => {
  test('and an emote leave the move that was chosen before them, and its deadline', async () => {
    const [match, ada, bob] = await begun('tricks', 4);
    await offer(bob, match, 'draw');
    await play(ada, match, cheer());
    const cheered = await play(bob, match, cheer());
    expect(cheered).toMatchObject({ version: 6, deadline: match.deadline, toAct: [0] });
    expect(await bob.readAll('/players/me/matches?yourTurn=true')).toEqual([]);

    const played = await sendMove(ada, match, PLAY);
    expect(played.body).toMatchObject({ version: 7, offer: null, view: { cheers: 2 } });
    await play(bob, played.body, cheer(), PASS);
    expect((await sendMove(ada, match, PLAY)).text).toBe(played.text);
  });

  test('or an emote that is sent again gets its first reply', async () => {
    const [match, ada, bob, cleo] = await begun('tricks', 4);
    const requests = [
      () => sendMove(bob, match, cheer(1)),
      () => sendOffer(bob, match, 'draw'),
      () => sendMove(bob, match, cheer(2)),
      () => sendMove(ada, match, cheer(1)),
      () => sendOffer(cleo, match, 'draw'),
    ];
    const send = async () => {
      const texts = [];
      for (const request of requests) texts.push((await request()).text);
      return texts;
    };
    const first = await send();
    expect(first.map((text) => JSON.parse(text).version)).toEqual([4, 5, 6, 7, 8]);
    expect(await send()).toEqual(first);
    await play(ada, match, PLAY);
    expect(await send()).toEqual(first);
  });

  test('or an emote is stale after a move, while a reaction still stands', async () => {
    const [first, ada, bob, , dan] = await begun('tricks', 4);
    const window = await play(ada, first, PLAY);
    await play(dan, window, cheer());
    await play(bob, window, PASS);
    expect(await codeOf(sendMove(dan, window, cheer(1)))).toBe('stale-version');
    expect(await codeOf(sendOffer(dan, window, 'draw'))).toBe('stale-version');
    expect((await play(dan, window, PASS)).view).toMatchObject({ turn: 1, cheers: 1 });
  });

  test('of a draw that crosses another agrees to it, but one of an undo does not', async () => {
    const [first, ada, bob] = await begun('connect-four', 2);
    const match = await play(bob, await play(ada, first, drop(0)), drop(1));
    await offer(ada, match, 'undo');
    expect(await codeOf(sendOffer(bob, match, 'undo'))).toBe('stale-version');
    const clear = succeeded(await sendDecline(bob, match));
    await offer(ada, clear, 'draw');
    expect((await offer(bob, clear, 'draw')).outcome.reason).toBe('agreed');
  });

  test('that was withdrawn cannot be agreed to, and is not made anew by that', async () => {
    const [first, ada, bob] = await begun('connect-four', 2);
    const offered = await offer(ada, first, 'draw');
    expect((await offer(ada, offered, 'draw')).version).toBe(offered.version);
    await sendDecline(ada, first);
    expect(await codeOf(sendOffer(bob, offered, 'draw'))).toBe('stale-version');
    expect((await sendDecline(bob, first)).body).toMatchObject({ version: 3, offer: null });
  });

  test('outlives a late repeat of the decline before it', async () => {
    const [first, ada, bob] = await begun('connect-four', 2);
    await offer(ada, first, 'draw');
    const declined = await sendDecline(bob, first, withKey('no'));
    await offer(ada, declined.body, 'draw');
    expect((await sendDecline(bob, first, withKey('no'))).text).toBe(declined.text);
    expect((await bob.read(pathOf(first))).offer).toMatchObject({ type: 'draw' });
  });

  test('is for the players of a running match', async () => {
    const [ada, bob, eve] = await signUpMany(server, 3);
    const waiting = await ada.create('/connect-four/matches', {});
    const both = async (player, match) => [
      await codeOf(sendOffer(player, match, 'draw')),
      await codeOf(sendDecline(player, match)),
    ];
    expect(await both(ada, waiting)).toEqual(['not-your-turn', 'not-your-turn']);
    const match = await bob.create(`${pathOf(waiting)}/join`);
    expect(await both(eve, match)).toEqual(['forbidden', 'forbidden']);
    expect(await eve.read(pathOf(match))).not.toHaveProperty('mayOffer');
    expect(await codeOf(sendOffer(ada, { ...match, version: 9 }, 'draw'))).toBe('stale-version');
    expect(await codeOf(sendOffer(ada, match, 'truce'))).toBe('invalid-input');
    const ended = await bob.create(`${pathOf(match)}/leave`);
    expect(await both(ada, ended)).toEqual(['match-finished', 'match-finished']);
  });

  test('has no route in a game without offers', async () => {
    const { paths } = await (await signUp(server)).read('/openapi.json');
    expect(Object.keys(paths).filter((path) => path.endsWith('/offer'))).toEqual([
      '/v1/connect-four/matches/{id}/offer',
      '/v1/tricks/matches/{id}/offer',
    ]);
  });
});

describe('an undo', () => {
  test('makes the moves before it stale, and a repeat does not play one again', async () => {
    const [first, ...players] = await begun('tricks', 4);
    const [ada, bob] = players;
    const window = await play(ada, first, PLAY);
    let match = window;
    for (const player of players) match = await offer(player, match, 'undo');
    expect(await play(ada, first, PLAY)).toEqual(window);
    expect((await ada.read(pathOf(match))).view).toEqual(first.view);
    await play(ada, match, PLAY);
    expect(await codeOf(sendMove(bob, window, PASS))).toBe('stale-version');
  });

  test('in a hot seat takes back the last move of any seat', async () => {
    const ada = await signUp(server);
    const first = await ada.create('/connect-four/matches', { hotseat: true });
    const one = await play(ada, first, drop(0));
    expect((await offer(ada, await play(ada, one, drop(1)), 'undo')).view).toEqual(one.view);
  });

  test('is never offered in a rated match, which a draw rates', async () => {
    const players = await signUpMany(server, 2);
    const first = await queueUp('connect-four', players);
    const [ada, bob] = first.seats.map(({ player }) => players.find(({ id }) => id === player));
    const match = await play(ada, first, drop(0));
    expect(match).toMatchObject({
      mayOffer: ['draw'],
      turnSeconds: null,
      timeBank: { seconds: 300 },
    });
    expect((await sendOffer(ada, match, 'undo')).body.rule).toBe('no-undo');
    await offer(bob, await offer(ada, match, 'draw'), 'draw');
    expect(await ada.read(`/connect-four/ratings/${ada.id}`)).toMatchObject({ matches: 1 });
  });
});

describe('`timeBank`', () => {
  test('shows in the lobby and the list of games, and a rematch keeps it', async () => {
    const [ada, bob] = await signUpMany(server, 2);
    const timeBank = { seconds: 90, increment: 0 };
    const body = { seats: 2, listed: true, timeBank: { seconds: 90 } };
    const match = await ada.create('/highest/matches', body);
    expect(match).toMatchObject({ timeBank, timeLeft: null, turnSeconds: null });
    expect(await bob.readAll('/highest/lobby')).toMatchObject([{ timeBank }]);
    await command(bob, match, 'join');
    await command(bob, match, 'leave');
    await command(bob, match, 'rematch');
    expect((await command(ada, match, 'rematch')).body.timeLeft).toEqual([90_000, 90_000]);
    expect((await ada.read('/games')).items.map((game) => game.timeBank?.seconds)).toEqual([
      300,
      60,
      undefined,
    ]);
  });

  test.each([
    [{ seconds: 0 }, 'timeBank.seconds'],
    [{ seconds: 60, increment: -1 }, 'timeBank.increment'],
    [300, 'timeBank'],
  ])('is refused as %j', async (timeBank, path) => {
    const reply = await (await signUp(server)).post('/highest/matches', { timeBank });
    expect(reply.body.errors).toMatchObject([{ path }]);
  });
});
