import { checkGame, playMetagame } from 'turnkeep/testing';
import { expect, test } from 'vitest';
import arena from './game.ts';
import metagame from './metagame.ts';

test('the game keeps the laws of every game', async () => {
  const entries = [{ cards: [1, 2, 3] }, { cards: [2, 2, 9] }];
  await expect(checkGame(arena, { entries, listsEveryMove: true })).resolves.toBeUndefined();
}, 60_000);

test('a new player can afford three packs', async () => {
  const ada = playMetagame(metagame).addPlayer('Ada');
  for (let pack = 0; pack < 3; pack++) await ada.openPack();
  await expect(ada.openPack()).rejects.toMatchObject({ rule: 'too-poor' });
  expect((await ada.getProfile()).cards).toHaveLength(6);
});

test('a rated win pays 10 coins, and tops the ladder', async () => {
  const world = playMetagame(metagame);
  const players = [world.addPlayer('Ada'), world.addPlayer('Bob')];
  const decks = await Promise.all(
    players.map((one) => one.saveDeck({ body: { cards: [1, 2, 3] } })),
  );
  const match = await world.start({
    players,
    entries: decks.map(({ id }) => ({ deck: id })),
    rated: true,
  });
  for (const [first, second] of [
    [2, 1],
    [3, 2],
    [1, 3],
  ]) {
    await match.move(0, { card: first });
    await match.move(1, { card: second });
  }
  expect(await players[0].getProfile()).toMatchObject({ coins: 40, wins: 1 });
  expect((await players[1].getLadder()).items).toMatchObject([{ name: 'Ada', rank: 1 }]);
});
