import { DEFAULT_ENTITIES } from '../../games/dungeon/entities.ts';
import { ACTIONS } from './games.ts';
import { signUp } from './http.ts';
import {
  example,
  goodMove,
  pathOf,
  playOut,
  start,
  startCards,
  STARTS,
  twoHeroes,
} from './play.ts';

/** Gives a function that makes, for any action, a well-formed request on fresh data, and its sender. */
export async function prepareSamples(server, player, { signUpFields = {}, provider } = {}) {
  const idToken = (sub) => provider?.sign({ sub }) ?? 'none';
  const host = await signUp(server, 'Host', signUpFields);
  const made = async (path, body) => ({ id: (await player.create(path, body)).id });
  const cardsHero = () => made('/cards/heroes', { name: 'Марко' });
  const battleHero = () => made('/autobattler/heroes', { name: 'Żaneta', class: 'hunter' });
  const map = () => made('/dungeon/maps', example('dungeon/mine'));
  const deck = async () =>
    made(`/cards/heroes/${(await cardsHero()).id}/decks`, example('cards/deck'));
  const finished = async (game) => ({ id: (await playOut(player, await start(player, game))).id });

  const waitingFor = (holder) => startCards(holder, { entry: { deck: 'wildfire' }, listed: true });
  const joined = async () =>
    player.create(`${pathOf(await waitingFor(host))}/join`, { entry: { deck: 'wildfire' } });

  const ofAnyGame = {
    start: async (game) => ({ body: STARTS[game] ?? { setup: await twoHeroes(player) } }),
    async move(game) {
      const match = await start(player, game);
      return { id: match.id, body: { move: goodMove(match), version: 0 } };
    },
    leave: async (game) => ({
      id: (await (game === 'cards' ? joined() : start(player, game))).id,
      body: {},
    }),
    'get-match': finished,
    'get-log': finished,
    'get-replay': finished,
    'get-score': finished,
  };

  const byName = {
    'players.sign-up': () => ({ body: { name: 'Ада', ...signUpFields } }),
    'players.sign-in': async () => ({
      body: { idToken: await idToken('newcomer'), ...signUpFields },
    }),
    'players.add-identity': async () => ({ body: { idToken: await idToken(player.id) } }),
    'players.delete-me': async () => ({ sender: await signUp(server, 'Gone', signUpFields) }),
    'players.rename': () => ({ body: { name: player.name } }),
    async 'players.decline-invitation'() {
      // One host may have only a few pending with one player.
      const inviter = await signUp(server, 'Inviter', signUpFields);
      const body = { entry: { deck: 'wildfire' }, invited: [player.id] };
      return { id: (await startCards(inviter, body)).id };
    },
    'live.subscribe': async () => ({ body: { game: 'duel', id: (await start(host, 'duel')).id } }),
    'players.revoke-token': () => made('/players/me/tokens'),
    'dungeon.upload-entity-set': () => ({ body: DEFAULT_ENTITIES }),
    'dungeon.get-entity-set': () => made('/dungeon/entity-sets', {}),
    'dungeon.upload-map': () => ({ body: example('dungeon/mine') }),
    'dungeon.get-map': map,
    'dungeon.remove-map': map,
    'dungeon.get-leaderboard': map,
    'autobattler.create-hero': () => ({ body: { name: 'Żaneta', class: 'hunter' } }),
    'autobattler.get-hero': battleHero,
    'autobattler.get-rank': battleHero,
    'autobattler.get-ledger': battleHero,
    'autobattler.upgrade-hero': async () => ({ ...(await battleHero()), body: { luck: 1 } }),
    'autobattler.claim-allowance': battleHero,
    'cards.create-hero': () => ({ body: { name: 'Марко' } }),
    'cards.create-deck': async () => ({ ...(await cardsHero()), body: example('cards/deck') }),
    'cards.list-decks': cardsHero,
    'cards.replace-deck': async () => ({ ...(await deck()), body: example('cards/deck') }),
    'cards.remove-deck': deck,
    'cards.join': async () => ({
      id: (await waitingFor(host)).id,
      body: { entry: { deck: 'old-mountain' } },
    }),
    'cards.join-queue': () => ({ body: { entry: { deck: 'wildfire' } } }),
    'cards.get-rating': () => ({ id: player.id }),
    'cards.begin': async () => ({
      id: (await waitingFor(player)).id,
      body: { fillWithBots: true },
    }),
    async 'cards.rematch'() {
      const match = await joined();
      await player.create(`${pathOf(match)}/leave`);
      await host.create(`${pathOf(match)}/rematch`);
      return { id: match.id, body: { entry: { deck: 'old-mountain' } } };
    },
  };

  return async (name) => {
    const { method, path } = ACTIONS.find((action) => action.name === name);
    const [group, verb] = name.split('.');
    const { id, body, sender = player } = (await (byName[name] ?? ofAnyGame[verb])?.(group)) ?? {};
    const template = path.replace('/v1', '');
    return { sender, method, template, id, body, path: template.replace('{id}', id) };
  };
}
