import { expect, test } from 'vitest';
import { routeKeyOf } from '../../api/action.ts';
import { checkContract } from '../support/contract.ts';
import { ACTIONS, GAMES } from '../support/games.ts';

test('no two actions share a name or a route', () => {
  expect(new Set(ACTIONS.map(({ name }) => name)).size).toBe(ACTIONS.length);
  expect(new Set(ACTIONS.map(routeKeyOf)).size).toBe(ACTIONS.length);
});

test('only signing up or in, checking a token, the service, catalogs and replays need no token', () => {
  const open = ACTIONS.filter(({ access }) => access !== 'token').map(
    ({ name }) => name.split('.')[1],
  );
  expect(new Set(open)).toEqual(
    new Set([
      'sign-up',
      'sign-in',
      'list-providers',
      'check-token',
      'health',
      'list-games',
      'open-api',
      'catalog',
      'get-replay',
    ]),
  );
});

test.each(Object.keys(GAMES))("the %s's routes offer exactly its narrators' languages", (game) => {
  const offered = ACTIONS.find(({ name }) => name === `${game}.get-match`).query.shape.lang.def
    .innerType.options;
  expect(offered).toEqual(Object.keys(GAMES[game].narrators));
});

test('the check of replies tolerates new fields, but no event or time that is not as documented', () => {
  const check =
    (event, at = '2026-03-14T09:26:53.589Z') =>
    () =>
      checkContract('GET', 'http://localhost/v1/dungeon/matches/1/log', {
        status: 200,
        headers: new Headers({ 'content-type': 'application/json' }),
        body: { items: [{ version: 0, at, moves: [], events: [event], newField: 1 }], next: null },
      });
  const exit = { type: 'exit-reached', score: 1, moves: 1 };
  expect(check({ ...exit, newField: 1 })).not.toThrow();
  expect(check({ ...exit, score: 'high' })).toThrow('must be integer');
  expect(check({ type: 'ghost-seen' })).toThrow('must match exactly one schema');
  expect(check(exit, 'yesterday')).toThrow('must match format "date-time"');
});
