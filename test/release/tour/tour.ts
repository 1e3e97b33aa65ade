// The requests that every later commit must answer alike: every route, its refusals and its repeats.
// No reply may depend on a worker, whose timing is not scripted.
import { idTokenOf } from '../provider.ts';
import { builtInGames } from './built-in-games.ts';
import { key } from './cast.ts';
import { ownGames, queues } from './own-games.ts';

export async function tour(cast) {
  for (const part of [service, builtInGames, ownGames, queues, players, identities])
    await part(cast);
}

async function service({ anyone, stranger, ada }) {
  await anyone.get('/health');
  await anyone.get('/health', { 'if-none-match': '*' });
  await anyone.get('/games');
  await ada.post('/live?lang=en');
  await anyone.get('/nothing');
  await anyone.get('/players/me');
  await stranger.get('/players/me');
  await anyone.post('/players', '{"name": ');
  await anyone.post('/players', { name: '', nmae: 1 });
  for (const game of ['dungeon', 'duel', 'skirmish', 'autobattler', 'cards']) {
    await anyone.get(`/${game}/catalog`);
    await ada.get(`/${game}/matches/nothing`);
    await ada.post(`/${game}/matches`, {});
  }
}

async function players({ ada, bob, cleo }) {
  const added = await ada.post('/players/me/tokens');
  const { tokens } = await ada.get('/players/me');
  await ada.delete(`/players/me/tokens/${added.id}`);
  await ada.delete(`/players/me/tokens/${added.id}`);
  await ada.delete(`/players/me/tokens/${tokens[0].id}`);
  await ada.get('/players/me/matches');
  await ada.get('/players/me/matches?yourTurn=true');
  await ada.get('/players/me/matches?status=waiting');
  await ada.get('/players/me/matches?game=chess');
  const { next } = await bob.get('/players/me/matches?game=cards&limit=1');
  await bob.get(`/players/me/matches?game=cards&cursor=${next}`);
  await ada.get(`/players/me/matches?game=cards&cursor=${next}`);
  await cleo.patch('/players/me', { name: 'Cleopatra' });
}

async function identities({ anyone, ada, bob, signUp }) {
  await anyone.get('/players/providers');
  const idToken = await idTokenOf(ada.id);
  await anyone.post('/players/sign-in', { idToken, existingOnly: true });
  await ada.post('/players/me/identities', { idToken });
  await bob.post('/players/me/identities', { idToken });
  await anyone.post('/players/sign-in', { idToken }, key('sign in'));
  await anyone.post('/players/sign-in', { idToken: await idTokenOf('eve'), name: 'Eve' });
  await anyone.post('/players/sign-in', { idToken: 'nonsense' });
  await (await signUp('Fay')).delete('/players/me');
}
