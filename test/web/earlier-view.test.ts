import { expect, test } from 'vitest';
import { viewAfter } from '../../games/cards/screens/earlier-view.ts';
import { signUp } from '../support/http.ts';
import { againstBot, goodMove, play, startCards } from '../support/play.ts';
import { useServer } from '../support/servers.ts';

const server = useServer({ games: ['cards'] });

test("a card table drawn from a match's events is the one that the server showed then", async () => {
  const ada = await signUp(server);
  const catalog = await ada.read('/cards/catalog');
  const seats = againstBot('deep-winter', 'deep-winter');
  const versions = [await startCards(ada, seats, { seed: 'thaw' })];
  while (versions.at(-1).status === 'active') {
    versions.push(await play(ada, versions.at(-1), goodMove(versions.at(-1))));
  }
  const all = versions.flatMap(({ events }) => events);
  expect(all.map(({ type }) => type)).toEqual(
    expect.arrayContaining(['creature-frozen', 'creature-thawed', 'creature-died']),
  );

  const told = [];
  for (const { events, view } of versions) {
    told.push(...events);
    expect(viewAfter(told, all, versions.at(-1).view, catalog)).toEqual(view);
  }
});
