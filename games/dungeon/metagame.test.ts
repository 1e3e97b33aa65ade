import { playMetagame } from 'turnkeep/testing';
import { expect, test } from 'vitest';
import metagame from './metagame.ts';

test("a run through an uploaded map reaches the map's leaderboard", async () => {
  const world = playMetagame(metagame);
  const ada = world.addPlayer('Ada');
  const rooms = [{ id: 'gate', doors: ['stairs'] }, { id: 'stairs' }];
  const { id } = await ada.uploadMap({ body: { start: 'gate', exit: 'stairs', rooms } });

  const run = await world.start({ players: [ada], setup: { map: id } });
  await run.move(0, { type: 'go', room: 'stairs' });
  const { items } = await ada.getLeaderboard({ id });
  expect(items).toMatchObject([{ name: 'Ada', moves: 1, rank: 1 }]);
});
