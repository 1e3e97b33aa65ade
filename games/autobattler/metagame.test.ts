import { playMetagame } from 'turnkeep/testing';
import { expect, test } from 'vitest';
import metagame from './metagame.ts';

test('a fight moves gold from the loser to the winner', async () => {
  const world = playMetagame(metagame);
  const [ada, bob] = [world.addPlayer('Ada'), world.addPlayer('Bob')];
  const hero = await ada.createHero({ body: { name: 'Borys', class: 'warrior' } });
  const rival = await bob.createHero({ body: { name: 'Wanda', class: 'mage' } });

  const fight = await world.start({ players: [ada], setup: { hero: hero.id, opponent: rival.id } });
  const [winner, loser] = (await ada.getLadder()).items;
  expect(winner?.name).toBe(fight.outcome?.winner?.name);
  const won = (winner?.gold ?? 0) - hero.gold;
  expect(won).toBeGreaterThan(0);
  expect(loser?.gold).toBe(hero.gold - won);
});
