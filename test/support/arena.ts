// Playing the arena template over HTTP, wherever it is served.
import { expect } from 'vitest';
import { pathOf, play } from './play.ts';
import { matchedIn } from './rated.ts';
import { signUpMany } from './seating.ts';

export const ARENA_FOLDER = 'examples/templates/arena';

export const entryWith = async (player, cards = [1, 2, 3]) => ({
  deck: (await player.create('/arena/decks', { cards })).id,
});

/** Two rounds of three go to the winner. */
export async function playArena(winner, loser, match) {
  for (const cards of [
    [1, 3],
    [2, 1],
    [3, 2],
  ]) {
    await play(winner, match, { card: cards[0] });
    match = await play(loser, match, { card: cards[1] });
  }
  return match;
}

export async function winRated(winner, loser) {
  await winner.create('/arena/queue', { entry: await entryWith(winner) });
  const { match } = await loser.create('/arena/queue', { entry: await entryWith(loser) });
  const found = match ? winner.read(`/arena/matches/${match}`) : matchedIn('arena', winner);
  return playArena(winner, loser, await found);
}

/** All that the template offers, from the first pack to the ladder. */
export async function expectArenaWorks(server) {
  const [ada, bob] = await signUpMany(server, 2);
  const { card } = await ada.create('/arena/packs');
  expect(await ada.read('/arena/profile')).toEqual({ coins: 20, cards: [1, 2, 3, card], wins: 0 });

  const finished = await winRated(ada, bob);
  expect(await ada.read('/arena/profile')).toMatchObject({ coins: 30, wins: 1 });
  expect(await bob.read('/arena/profile')).toEqual({ coins: 30, cards: [1, 2, 3], wins: 0 });
  expect(await bob.readAll('/arena/ladder')).toEqual([
    { id: ada.id, player: ada.id, name: 'Ada', score: 1, rank: 1 },
  ]);

  const own = await entryWith(ada, [1, 2, card]);
  const waiting = await ada.create('/arena/matches', { entry: own });
  const copied = await entryWith(bob, [1, 2, card]);
  expect((await bob.readAll('/arena/decks'))[0]).toEqual({ id: copied.deck, cards: [1, 2, card] });
  const ways = [
    '/arena/matches',
    `${pathOf(waiting)}/join`,
    '/arena/queue',
    `${pathOf(finished)}/rematch`,
  ];
  for (const path of ways) {
    expect((await bob.post(path, { entry: copied })).body.rule, path).toBe('not-owned');
    expect((await bob.post(path, { entry: own })).body.code, path).toBe('forbidden');
  }
  expect(await bob.readAll('/players/me/matches')).toMatchObject([{ id: finished.id }]);

  await ada.create(`${pathOf(finished)}/rematch`);
  expect((await bob.create(`${pathOf(finished)}/rematch`)).view.hand).toEqual([1, 2, 3]);
}
