// A program written against a release keeps working: its requests get the replies that it got.
import { describe, expect, onTestFinished, test } from 'vitest';
import { makeRouter } from '../../harness/gateway/routes.ts';
import { GAME_NAMES } from '../support/games.ts';
import { httpAs } from '../support/http.ts';
import { useServer } from '../support/servers.ts';
import { differences } from './differences.ts';
import { breaksBetween, dereferenced } from './openapi-breaks.ts';
import { answerAsProvider, PROVIDER } from './provider.ts';
import { ownGamesOf, PROMISED_RELEASES, recordOf } from './releases.ts';
import { startScript } from './script.ts';
import { uncorrected } from './uncorrected.ts';

/** A refusal's code, rule and paths are promised. Its sentences may be improved. */
const WORDING = /^\.body\.(detail|errors\[\d+\]\.message):/;

describe.each(PROMISED_RELEASES)('%s', async (release) => {
  const games = [...GAME_NAMES, ...(await ownGamesOf(release))];
  const server = useServer({ games, signIn: [PROVIDER] });
  const exchanges = recordOf(release, 'exchanges');
  const document = recordOf(release, 'openapi');

  test('has a success on record for every route', () => {
    const routes = Object.entries(document.paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => ({ method: method.toUpperCase(), path })),
    );
    const findRoute = makeRouter(routes);
    const reached = exchanges
      .filter(({ reply }) => reply.status < 300)
      .map(({ request }) => findRoute(request.method, request.path.split('?')[0]).route);
    expect(routes.filter((route) => !reached.includes(route))).toEqual([
      { method: 'GET', path: '/v1/openapi.json' },
    ]);
  });

  test('gets the recorded replies, but for new fields and the listed corrections', async () => {
    onTestFinished(answerAsProvider());
    const script = startScript(server.url);
    onTestFinished(() => script.end());
    const results = [];
    for (const { request, reply } of exchanges) {
      const actual = await script.exchange(request);
      const found = differences(reply, actual).filter((difference) => !WORDING.test(difference));
      results.push({ request, status: actual.status, found });
    }
    expect(uncorrected(release, 'exchanges', results)).toEqual([]);
  });

  test('has an OpenAPI document that the present one only adds to, but for the corrections', async () => {
    const request = { method: 'GET', path: '/openapi.json' };
    const found = breaksBetween(document, await httpAs(server).read(request.path));
    expect(uncorrected(release, 'openapi', [{ request, found }])).toEqual([]);
  });
});

describe('the comparison notices', () => {
  test('a changed value, a lost field and a longer list, but not a new field', () => {
    const recorded = { a: 1, b: null, c: [{ d: 1 }] };
    expect(differences(recorded, { ...recorded, c: [{ d: 1, e: 2 }], f: 3 })).toEqual([]);
    expect(differences(recorded, { a: '1', c: [{ d: 1 }, { d: 1 }] })).toHaveLength(3);
  });

  test('a difference that no correction allows, and a correction that is not needed', () => {
    const results = ['/a', '/b'].map((path) => ({
      request: { method: 'GET', path },
      found: ['.x:'],
    }));
    const corrections = [
      { release: 'one', reads: [0], at: /^\.x:/, reason: 'Needed.' },
      { release: 'one', reads: [1], at: /^\.y:/, reason: 'Stale.' },
      { release: 'one', reads: [1], status: 422, at: /^\.x:/, reason: 'Not refused.' },
      { release: 'two', reads: [1], at: /^\.x:/, reason: 'Of another release.' },
    ];
    expect(uncorrected('one', 'reads', results, corrections)).toEqual([
      '1 GET /b .x:',
      'Unused correction: Stale.',
      'Unused correction: Not refused.',
    ]);
  });

  const MOVES = '/v1/duel/matches/{id}/moves';
  function twoRoutes() {
    const document = recordOf('release-0.2.0', 'openapi');
    const routes = [MOVES, '/v1/health'].map((path) => [path, document.paths[path]]);
    return { paths: dereferenced(Object.fromEntries(routes), document) };
  }
  const bodyOf = (paths) => paths[MOVES].post.requestBody.content['application/json'].schema;
  const replyOf = (paths) => paths[MOVES].post.responses[200].content['application/json'].schema;

  test.each([
    ['is gone', (paths) => delete paths[MOVES]],
    ['needs a token', (paths) => paths['/v1/health'].get.security.push({ token: [] })],
    ['body needs seat', (paths) => bodyOf(paths).required.push('seat')],
    ['body.version is stricter', (paths) => bodyOf(paths).properties.version.maximum--],
    ['200 may lack id', (paths) => replyOf(paths).required.shift()],
    [
      '200.view.turn is gone',
      (paths) => delete replyOf(paths).properties.view.anyOf[0].properties.turn,
    ],
    ['200.status lost a value', (paths) => replyOf(paths).properties.status.enum.pop()],
    ['200.id has another type', (paths) => (replyOf(paths).properties.id.type = 'integer')],
  ])('a route where "%s"', (message, spoil) => {
    const spoilt = twoRoutes();
    spoil(spoilt.paths);
    expect(breaksBetween(twoRoutes(), spoilt)).toEqual([expect.stringContaining(message)]);
  });
});
