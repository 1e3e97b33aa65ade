import { itemAt } from 'turnkeep/kit';
import { playMetagame } from 'turnkeep/testing';
import { expect, test } from 'vitest';
import { BALANCE } from './balance.ts';
import metagame from './metagame.ts';

test('a hero who never plays a card loses to the bot', async () => {
  const world = playMetagame(metagame);
  const ada = world.addPlayer('Ada');
  const hero = await ada.createHero({ body: { name: 'Mira' } });
  const cards = [...itemAt(BALANCE.starterDecks, 0).cards];
  const deck = await ada.createDeck({ id: hero.id, body: { name: 'Mine', cards } });

  const match = await world.start({ players: [ada], bots: 1, entries: [{ deck: deck.id }] });
  expect(match.view(0).players[0]?.hero).toBe('Mira');
  while (!match.outcome) await match.move(0, { type: 'end-turn' });
  expect(match.outcome.winner?.name).toBe('Bot');
});
