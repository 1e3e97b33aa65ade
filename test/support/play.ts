// Starting and playing any game over HTTP.
import { readFileSync } from 'node:fs';
import cards from '../../games/cards/game.ts';
import { CRYPT, CRYPT_ENTITIES } from '../../games/dungeon/crypt.ts';
import { buildDungeon } from '../../games/dungeon/map.ts';
import { succeeded } from './http.ts';
import { go } from './maps.ts';

export const example = (name) =>
  JSON.parse(readFileSync(`games/${name.replace('/', '/examples/')}.json`, 'utf8'));

const CRYPT_ROUTE = buildDungeon(CRYPT, CRYPT_ENTITIES).shortestRoute;

/** A setup for each game that has moves. */
export const SETUPS = {
  dungeon: { map: 'crypt' },
  duel: example('duel/rooftop'),
  skirmish: example('skirmish/six-classes'),
  cards: {},
};

/** The seats of a card match in which the bot plays the second deck. */
export const againstBot = (deck, other) => ({
  entry: { deck },
  ...(other && { entries: [{ deck: other }] }),
  bots: 1,
});

/** The seats of a card match in which the host plays both decks. */
export const onBothSeats = (deck, other) => ({
  entry: { deck },
  entries: [{ deck: other }],
  hotseat: true,
});

/** A body that starts each game that has moves. */
export const STARTS = {
  ...Object.fromEntries(Object.entries(SETUPS).map(([game, setup]) => [game, { setup }])),
  cards: againstBot('wildfire', 'deep-winter'),
};

export const pathOf = ({ game, id }) => `/${game}/matches/${id}`;

export async function start(player, game, setup, more = {}) {
  setup ??= game === 'autobattler' ? await twoHeroes(player) : undefined;
  return player.create(`/${game}/matches`, { ...(setup ? { setup } : STARTS[game]), ...more });
}

export const startCards = (player, seats, more = {}) =>
  player.create('/cards/matches', { ...seats, ...more });

export async function twoHeroes(player, rival = player) {
  const hero = await player.create('/autobattler/heroes', { name: 'Borys', class: 'warrior' });
  const opponent = await rival.create('/autobattler/heroes', { name: 'Wanda', class: 'mage' });
  return { hero: hero.id, opponent: opponent.id };
}

export const sendMove = (player, match, move, query = '') =>
  player.post(`${pathOf(match)}/moves${query}`, { move, version: match.version });

export async function play(player, match, ...moves) {
  for (const move of moves) match = succeeded(await sendMove(player, match, move));
  return match;
}

/** A move that brings the end nearer. A dungeon run must be in the crypt, on its shortest route. */
export function goodMove({ game, view }) {
  if (game === 'dungeon') return go(CRYPT_ROUTE[CRYPT_ROUTE.indexOf(view.room) + 1]);
  return game === 'cards' ? cards.bot(view) : { type: 'advance', turns: 20 };
}

export async function playOut(player, match) {
  while (match.status === 'active') match = await play(player, match, goodMove(match));
  return match;
}

export const transcriptOf = (player, match, query = '') =>
  player.read(`${pathOf(match)}/log${query}`, { accept: 'text/plain' });
