// The routes of the built-in games, with their refusals and their repeats.
import { go } from '../../support/maps.ts';
import { example } from '../../support/play.ts';
import { join, key, move, pathOf } from './cast.ts';

export async function builtInGames(cast) {
  for (const part of [dungeon, battles, autobattler, allowance, cards, lobby]) await part(cast);
}

async function readBack({ anyone, stranger, ada, cleo }, match, language) {
  const path = pathOf(match);
  await ada.get(`${path}?lang=${language}`);
  await ada.get(`${path}?lang=fr`);
  await cleo.get(path);
  const { next } = await ada.get(`${path}/log?limit=1`);
  if (next) await ada.get(`${path}/log?limit=1&cursor=${next}`);
  await cleo.get(`${path}/log?after=0&limit=2`);
  await ada.get(`${path}/log?limit=3&lang=${language}`, { accept: 'text/plain' });
  await anyone.get(`${path}/replay?limit=1000`);
  await stranger.get(`${path}/replay?limit=1`);
}

async function dungeon(cast) {
  const { anyone, ada, bob } = cast;
  const set = await ada.post('/dungeon/entity-sets', { reward: ' Starting' }, key('set'));
  await ada.get(`/dungeon/entity-sets/${set.id}`);
  const plan = { ...example('dungeon/cellar'), entities: set.id };
  const map = await ada.post('/dungeon/maps', plan, key('map'));
  await ada.post('/dungeon/maps', plan, key('map'));
  await ada.post('/dungeon/maps', { ...plan, name: 'Other' }, key('map'));
  await ada.post('/dungeon/maps', { ...plan, exit: 'nowhere' });
  await ada.get('/dungeon/maps');
  await ada.get(`/dungeon/maps/${map.id}`);
  await bob.get(`/dungeon/maps/${map.id}`);

  const body = { setup: { map: map.id }, move: go('hall') };
  const first = await ada.post('/dungeon/matches', body, key('run'));
  await anyone.get(`${pathOf(first)}/replay`);
  await ada.get(`${pathOf(first)}/score`);
  await move(ada, first, go('nowhere'));
  await move(ada, first, { type: 'fly' });
  await move(bob, first, go('vault'));
  const inVault = await move(ada, first, go('vault'));
  const last = await move(ada, await move(ada, inVault, go('hall')), go('stairs'));
  await move(ada, first, go('vault'));
  await move(ada, first, go('stairs'));
  await move(ada, last, go('hall'));
  await ada.post('/dungeon/matches', body, key('run'));
  await ada.get(`${pathOf(last)}/score`);
  await bob.get(`/dungeon/maps/${map.id}/leaderboard`);
  await bob.get(`/dungeon/maps/${map.id}/leaderboard?player=${ada.id}`);
  await readBack(cast, last, 'ru');
  const spare = await ada.post('/dungeon/maps', { ...plan, name: 'Spare' });
  await bob.delete(`/dungeon/maps/${spare.id}`);
  await ada.delete(`/dungeon/maps/${spare.id}`);
  const hidden = await ada.post('/dungeon/matches', { setup: { map: 'crypt' }, spectators: false });
  await bob.get(pathOf(hidden));
  await ada.post(`${pathOf(hidden)}/leave`);
  await ada.post('/dungeon/matches', { setup: { map: 'nothing' } });
  await ada.post('/dungeon/matches', { setup: { map: 'crypt' }, seed: '種', move: go('porch') });
}

async function battles(cast) {
  const { ada } = cast;
  for (const [game, file, language] of [
    ['duel', 'rooftop', 'zh'],
    ['duel', 'courtyard', 'zh'],
    ['skirmish', 'hold-range', 'ru'],
  ]) {
    const setup = example(`${game}/${file}`);
    const first = await ada.post(`/${game}/matches`, { setup, seed: null }, key(file));
    let match = await move(ada, first, { type: 'Advance' });
    while (match.status === 'active') match = await move(ada, match, match.legalMoves.at(-1));
    await readBack(cast, match, language);
    await ada.post(`/${game}/matches`, { setup, move: { type: 'advance', turns: 2 } });
    await ada.post(`${pathOf(await ada.post(`/${game}/matches`, { setup }))}/leave`);
    const [fighter] = setup.fighters;
    const faulty = { ...fighter, ...(game === 'duel' && { profession: 'commoner' }) };
    await ada.post(`/${game}/matches`, { setup: { fighters: [faulty, faulty] } });
  }
}

async function autobattler(cast) {
  const { ada, bob } = cast;
  const create = (player, name, heroClass) =>
    player.post('/autobattler/heroes', { name, class: heroClass }, key(name));
  let hero = await create(ada, 'Borys', 'warrior');
  const opponent = await create(bob, 'Wanda', 'Hunter');
  const setup = { hero: hero.id, opponent: opponent.id };
  const upgrade = (player) =>
    player.post(`/autobattler/heroes/${hero.id}/upgrades`, { luck: 1 }, key('luck'));
  await upgrade(ada);
  await ada.post('/autobattler/matches', { setup, seed: 'mine' });
  await ada.post('/autobattler/matches', { setup: { ...setup, opponent: hero.id } });
  await bob.post('/autobattler/matches', { setup });
  await readBack(cast, await ada.post('/autobattler/matches', { setup }, key('fight')), 'pl');
  while (hero.points === 0) {
    await ada.post('/autobattler/matches', { setup });
    hero = await bob.get(`/autobattler/heroes/${hero.id}`);
  }
  await upgrade(bob);
  await upgrade(ada);
  await ada.get('/autobattler/heroes');
  await ada.get(`/autobattler/heroes/${hero.id}/matches`);
  await ada.get('/autobattler/ladder');
  await ada.get(`/autobattler/ladder/${hero.id}`);
  await ada.get('/autobattler/statistics');
}

/** A hero runs out of gold only by losing many fights in a row, so a costly defeat is repeated. */
async function allowance({ signUp }) {
  const owner = await signUp('Dan');
  const create = (name) => owner.post('/autobattler/heroes', { name, class: 'mage' });
  const [robber, victim] = [await create('Robber'), await create('Victim')];
  const setup = { hero: robber.id, opponent: victim.id };
  const claim = () => owner.post(`/autobattler/heroes/${victim.id}/allowance`);
  await claim();
  for (let { gold } = victim, luck = 0, fight = 0; gold > 0; fight++) {
    const { view } = await owner.post(
      '/autobattler/matches',
      { setup },
      key(`${fight}`),
      `luck ${luck}`,
    );
    const taken = view.spoils.winner === 0 ? view.spoils.gold : -view.spoils.gold;
    if (taken < Math.floor(gold / 5)) luck++;
    gold -= taken;
  }
  await claim();
  await owner.get(`/autobattler/heroes/${victim.id}/matches?limit=2`);
}

async function cards(cast) {
  const { ada, bob } = cast;
  const hero = await ada.post('/cards/heroes', { name: 'Марко' }, key('hero'));
  const decks = `/cards/heroes/${hero.id}/decks`;
  const { id: deck } = await ada.post(decks, example('cards/deck'), key('deck'));
  await ada.post(decks, { name: 'Cats', cards: Array(20).fill('barn-cat') });
  await ada.get('/cards/heroes');
  await ada.get(decks);
  await bob.get(decks);
  const spare = await ada.post(decks, example('cards/deck'));
  await ada.put(`/cards/decks/${spare.id}`, { ...example('cards/deck'), name: 'Spare' });
  await bob.delete(`/cards/decks/${spare.id}`);
  await ada.delete(`/cards/decks/${spare.id}`);
  const entry = { deck };
  await bob.post('/cards/matches', { entry, bots: 1 });
  await ada.post('/cards/matches', { bots: 1 });

  let match = await ada.post('/cards/matches', { entry, bots: 1 });
  await move(ada, match, { type: 'play', card: 'none' });
  while (match.status === 'active') match = await move(ada, match, match.legalMoves[0]);
  await readBack(cast, match, 'bg');
  await ada.post('/cards/matches', { entry, bots: 1, seed: 'mine' });

  match = await ada.post('/cards/matches', { entry, hotseat: true }, key('hot seat'));
  match = await move(ada, match, { type: 'end-turn' });
  await readBack(cast, match, 'bg');
  await ada.get(`${pathOf(match)}?seat=1`);
  await readBack(cast, await move(ada, match, { type: 'concede' }), 'bg');
}

async function lobby(cast) {
  const { ada, bob, cleo } = cast;
  const body = { entry: { deck: 'deep-winter' }, listed: true };
  const host = () => ada.post('/cards/matches', body);
  await ada.post('/cards/matches', { ...body, seed: 'mine' });
  const [waiting, unwanted, lonely] = [await host(), await host(), await host()];
  await bob.get('/cards/lobby');
  await bob.get(pathOf(waiting));
  await move(ada, waiting, { type: 'end-turn' });
  await join(ada, waiting);
  await bob.post(`${pathOf(waiting)}/join`, { entry: { deck: 'nothing' } });
  await bob.post(`${pathOf(waiting)}/join`, {});

  let match = await join(bob, waiting, key('join'));
  await join(cleo, waiting);
  const [first, second] = match.toAct[0] === 0 ? [ada, bob] : [bob, ada];
  await move(second, match, { type: 'end-turn' });
  match = await move(first, match, { type: 'end-turn' });
  await join(bob, waiting, key('join'));
  await readBack(cast, match, 'bg');
  await first.post(`${pathOf(match)}/leave`, { ifWaiting: true });
  await readBack(cast, await first.post(`${pathOf(match)}/leave`, {}, key('leave')), 'bg');
  await ada.post(`${pathOf(match)}/rematch`, {}, key('rematch'));
  await bob.get('/players/me/invitations');
  await bob.post(`${pathOf(match)}/rematch`);

  await readBack(cast, await ada.post(`${pathOf(unwanted)}/leave`), 'bg');
  await join(bob, unwanted);
  await ada.post(`${pathOf(lonely)}/begin`, { fillWithBots: true });
  await host();
  await bob.get('/cards/lobby');
}
