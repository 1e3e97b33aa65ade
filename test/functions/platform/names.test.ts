import { describe, expect, test } from 'vitest';
import { nameSchema } from '../../../core/engine/schemas.ts';
import { GAME_NAMES, GAMES } from '../../support/games.ts';
import { gauntlet } from '../../support/gauntlet.ts';
import { signUp } from '../../support/http.ts';
import {
  againstBot,
  example,
  pathOf,
  play,
  playOut,
  start,
  startCards,
  transcriptOf,
} from '../../support/play.ts';
import { expectVerifiedReplay, namesIn, seat } from '../../support/seating.ts';
import { useServer } from '../../support/servers.ts';

const server = useServer({ games: [...GAME_NAMES, gauntlet] });
const signUpAll = (...names) => Promise.all(names.map((name) => signUp(server, name)));
const heroesIn = ({ view }) => view.players.map(({ hero }) => hero);
const entry = { deck: 'wildfire' };

test.each([
  '\u200b',
  '\u200d \u2060',
  '\u3164',
  '\u2800',
  '\ufe0f',
  '\u00ad',
  '\u{e0041}',
  '\u115f\u1160',
  '\ufff9',
])('the name %j, which shows as nothing, is refused', (name) =>
  expect(nameSchema.safeParse(name).error.issues[0].message).toContain('invisible'),
);

test.each(['👩‍👩‍👧', '❤️', 'می‌خواهم', 'क्‍ष', '🏴󠁧󠁢󠁳󠁣󠁴󠁿', '.'])('the name %j is kept as it is', (name) => {
  expect(nameSchema.parse(name)).toBe(name);
});

describe('two sides of one name are told apart', () => {
  test.each(['Ann', 'Ann ', 'A\u200bnn'])('between two players, Ann and %j', async (name) => {
    const players = await signUpAll('Ann', name);
    const joined = await seat('cards', players, {}, () => entry);
    const last = await play(players[0], joined, { type: 'concede' });
    const second = `${name.trim()} (2)`;
    expect(last.events.map(({ text }) => text)).toEqual(['Ann concedes.', `${second} wins.`]);
    expect([last.outcome.winner.name, namesIn(last)]).toEqual([second, ['Ann', name]]);
    await expectVerifiedReplay(GAMES.cards, players[0], last);
  });

  test('in hot-seat play and its rematch, within the longest name', async () => {
    const [ann] = await signUpAll('𠀀'.repeat(64));
    const match = await ann.create('/cards/matches', { entry, hotseat: true });
    expect(heroesIn(match)).toEqual([ann.name, `${'𠀀'.repeat(60)} (2)`]);
    await play(ann, match, { type: 'concede' });
    expect(heroesIn(await ann.create(`${pathOf(match)}/rematch`))).toEqual(heroesIn(match));
  });

  test('when the bot plays your deck', async () => {
    const [ann] = await signUpAll('Ann');
    const hero = await ann.create('/cards/heroes', { name: 'Marko' });
    const { id: deck } = await ann.create(`/cards/heroes/${hero.id}/decks`, example('cards/deck'));
    const match = await startCards(ann, againstBot(deck, deck));
    expect(heroesIn(await play(ann, match, { type: 'concede' }))).toEqual(['Marko', 'Bot']);
    const [{ outcome }] = await ann.readAll('/players/me/matches');
    expect(outcome.winner).toEqual({ side: 1, name: 'Bot' });
  });

  test('in the duel and the autobattler', async () => {
    const [ann] = await signUpAll('Ann');
    const fighters = [1, 50].map((life) => ({ name: 'Ann', life, attack: 1 }));
    const duel = await playOut(ann, await start(ann, 'duel', { fighters }));
    expect(duel.outcome.winner).toEqual({ side: 1, name: 'Ann (2)' });
    const twin = async () =>
      (await ann.create('/autobattler/heroes', { name: 'Ann', class: 'mage' })).id;
    const fight = await start(ann, 'autobattler', { hero: await twin(), opponent: await twin() });
    expect(fight.view.heroes.map(({ name }) => name)).toEqual(['Ann', 'Ann (2)']);
  });

  test("in a user's game", async () => {
    const players = await signUpAll('Ann', 'Ann (2)', 'Ann');
    const match = await seat('gauntlet', players, {}, () => ({ motto: '' }));
    const last = await play(players[2], await play(players[0], match, { trip: 1 }), { trip: 0 });
    expect(await transcriptOf(players[0], last)).toBe('Ann (2) falls.\nAnn falls.\n');
    expect(last.outcome.winner).toEqual({ side: 2, name: 'Ann (3)' });
  });
});

test.each(['Bot', 'bot 2', 'B\u200bot', 'Воt', 'Ｂｏｔ'])(
  'a person called %j cannot pass for the bot',
  async (name) => {
    const [person, ann] = await signUpAll(name, 'Ann');
    const marked = `${name} (player)`;
    expect(heroesIn(await person.create('/cards/matches', { entry, bots: 1 }))).toEqual([
      marked,
      'Bot',
    ]);
    expect(heroesIn(await seat('cards', [ann, person], {}, () => entry))).toEqual(['Ann', marked]);
    const body = { seats: 2, bots: 1, entry: { motto: '' }, move: { trip: 1 } };
    expect((await person.create('/gauntlet/matches', body)).outcome.winner.name).toBe(marked);
  },
);
