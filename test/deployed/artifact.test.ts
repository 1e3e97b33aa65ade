import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { makeSecretKey } from '../../api/secret-key.ts';
import { verifyReplay } from '../../core/released/engine.ts';
import { FAULTS, firstCalls } from '../support/faults.ts';
import { ACTIONS, GAMES } from '../support/games.ts';
import { drainHero, makeHero } from '../support/heroes.ts';
import { httpAs, inParallel, signUp, succeeded, withKey } from '../support/http.ts';
import { eventually, logUpTo, openSocket } from '../support/live.ts';
import { go, gridMap } from '../support/maps.ts';
import {
  example,
  goodMove,
  pathOf,
  play,
  playOut,
  sendMove,
  SETUPS,
  start,
} from '../support/play.ts';
import { matchedIn, ratingOf } from '../support/rated.ts';
import { prepareSamples } from '../support/samples.ts';
import { seat } from '../support/seating.ts';
import { restoreTable } from '../support/table-dump.ts';
import { useAssembly } from './assembly.ts';
import { BACKGROUND_FUNCTIONS } from './bundles.ts';
import { deploy } from './deployment.ts';

/** What a function needs only in a case that is not played through it here. */
const SELDOM_USED = [
  // Whatever stores a version of a shared match may push, and find a socket dead or a timer overdue.
  [
    /^cards\.(start|move|join|leave|begin|rematch|join-queue|worker)$|^players\.sweeper$/,
    /GetItem|UpdateItem|ManageConnections|SendMessage .*-game-cards$/,
  ],
  // A match ends while the list of unfinished ones is being filled.
  [/^players\.list-matches$/, /DeleteItem/],
  // A search meets a ticket that has lapsed.
  [/^cards\.join-queue$/, /DeleteItem/],
  // The player has an identity.
  [/^players\.delete-me$/, /DeleteItem/],
];

/** This checkout's config names none, so these are played in construct.test.ts. */
const NEEDING_A_PROVIDER = ['players.sign-in', 'players.add-identity'];

const CODE = { signUpCode: 'open sesame' };
const assembly = useAssembly(CODE);
let deployment;
let ada;
let replies;
let finished;
let pushed;
let ratings;

/** Every route once, and then the paths that only some requests take. */
async function exercise() {
  const key = withKey(makeSecretKey());
  await inParallel(2, 1, () => httpAs(deployment).create('/players', { name: 'Bo', ...CODE }, key));
  const sampleFor = await prepareSamples(deployment, ada, { signUpFields: CODE });
  replies = [];
  for (const { name } of ACTIONS) {
    const { sender, method, path, body } = await sampleFor(name);
    // A repeat is what makes a move or a join read the version after its own.
    for (let count = method === 'POST' ? 2 : 1; count > 0; count--) {
      replies.push({
        name,
        ...(await sender.send(method, path, { body, headers: withKey(name) })),
      });
    }
  }

  finished = [];
  for (const game of Object.keys(GAMES)) finished.push(await playOut(ada, await start(ada, game)));
  const { id: map } = await ada.create('/dungeon/maps', gridMap(4));
  const run = await play(ada, await start(ada, 'dungeon', { map }, { move: go('1') }), go('3'));
  await ada.read(`${pathOf(run)}/score`);
  await play(
    ada,
    await start(ada, 'cards', { deck: 'wildfire', opponent: { kind: 'player', listed: true } }),
    { type: 'concede' },
  );
  await upgradeAHero();
  await withdrawAndLookBack();
  const penniless = await makeHero(ada, 'mage');
  await drainHero(deployment, ada, penniless);
  await ada.create(`/autobattler/heroes/${penniless}/allowance`);
  await changeWhatFormat1Stored();
  await playLive();
  await playRatedAndGo();
}

async function changeWhatFormat1Stored() {
  const { items, token, deck, runOnMap } = JSON.parse(
    readFileSync('test/fixtures/format-1.json', 'utf8'),
  );
  const restore = () => restoreTable(deployment.directUrl, items, deployment.table);
  await restore();
  const owner = httpAs(deployment, token);
  const { view } = await owner.read(pathOf(runOnMap));
  succeeded(await owner.send('DELETE', `/dungeon/maps/${view.map}`));
  succeeded(await owner.send('PUT', `/cards/decks/${deck}`, { body: example('cards/deck') }));
  await restore();
  succeeded(await owner.send('DELETE', `/cards/decks/${deck}`));
}

/** A push, a socket that is closed, a timer that needs the scheduler, and one that is lost. */
async function playLive() {
  const bob = await signUp(deployment, 'Bob', CODE);
  const url = deployment.socketUrl(await bob.create('/live'));
  const sockets = await inParallel(11, 1, () => openSocket(url));
  const match = await seat('cards', [bob, ada], { turnSeconds: 3600 }, () => ({
    deck: 'wildfire',
  }));
  await deployment.messages.deliver(deployment.messages.about(match, 'send')[0]);
  await eventually(() => expect(deployment.messages.about(match, 'schedule')).toHaveLength(1));
  const longer = await seat('cards', [bob, ada], { turnSeconds: 7200 }, () => ({
    deck: 'wildfire',
  }));
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 4000_000);
  await bob.read(pathOf(match));
  pushed = (await sockets[10].nth(3)).match;
  clock.mockReturnValue(Date.now() + 4000_000);
  await bob.read('/players/me/matches?status=active');
  expect((await sockets[10].nth(4)).match.id).toBe(longer.id);
  clock.mockRestore();
}

/** A pair that only the worker finds, every list with a row in it, and a deletion's sweep. */
async function playRatedAndGo() {
  const [bob, cleo] = await inParallel(2, 1, () => signUp(deployment, 'Rival', CODE));
  const entry = { deck: 'wildfire' };
  await bob.create('/cards/queue', { entry });
  const policies = deployment.proxy.intercept;
  const lagging = (call) => policies(call) ?? (call.input.IndexName && FAULTS.staleIndex.act());
  await deployment.proxy.during(lagging, () => cleo.create('/cards/queue', { entry }));
  deployment.proxy.intercept = policies;
  const match = await matchedIn('cards', bob);
  await playOut(bob, await start(bob, 'dungeon'));
  await bob.create('/cards/matches', { entry, listed: true, invited: [cleo.id] });
  for (const path of [
    '/cards/lobby',
    '/players/me/invitations',
    `/dungeon/maps/crypt/leaderboard?player=${bob.id}`,
    '/dungeon/maps/crypt/leaderboard',
  ]) {
    await cleo.read(path);
  }
  await bob.send('DELETE', '/players/me');
  await logUpTo(cleo, match, 1);
  ratings = [await cleo.readAll('/cards/ratings'), await ratingOf(cleo, 'cards')];
  await cleo.create('/cards/queue', { entry });
  await cleo.send('DELETE', '/cards/queue');
  const { calls } = deployment.messages;
  await eventually(() =>
    expect(calls.filter(({ message }) => message.player === bob.id && !message.type)).toHaveLength(
      2,
    ),
  );
}

async function withdrawAndLookBack() {
  const body = { entry: { deck: 'wildfire' }, listed: true };
  await ada.create(`${pathOf(await ada.create('/cards/matches', body))}/leave`);
  for (const match of finished) await ada.read(`${pathOf(match)}?version=0`);
}

async function upgradeAHero() {
  const create = (classId) => ada.create('/autobattler/heroes', { name: 'Hero', class: classId });
  let hero;
  while (!hero?.points) {
    if (!hero?.gold) hero = await create('warrior');
    await start(ada, 'autobattler', { hero: hero.id, opponent: (await create('hunter')).id });
    hero = await ada.read(`/autobattler/heroes/${hero.id}`);
  }
  await ada.create(`/autobattler/heroes/${hero.id}/upgrades`, { luck: 1 });
}

beforeAll(async () => {
  deployment = await deploy(assembly);
  ada = await signUp(deployment, 'Ada', CODE);
  await exercise();
});
afterAll(() => deployment.close());

describe('the deployed bundles', () => {
  test('answer on every route', () => {
    expect(
      replies.filter(({ status }) => status >= 300).map(({ body }) => body.rule ?? body.code),
    ).toEqual([
      ...Array(4).fill('invalid-id-token'),
      'not-enough-points',
      'not-enough-points',
      'has-gold',
      'has-gold',
    ]);
    expect(deployment.functions).toHaveLength(ACTIONS.length + BACKGROUND_FUNCTIONS);
    expect(deployment.functions.flatMap(({ name, succeeded }) => (succeeded ? [] : name))).toEqual(
      NEEDING_A_PROVIDER,
    );
  });

  test('play all five games to replays that verify', async () => {
    for (const match of finished) {
      const replay = await httpAs(deployment).read(`${pathOf(match)}/replay?limit=1000`);
      expect(verifyReplay(GAMES[match.game], replay)).toEqual({ verified: true });
    }
  });

  test('time a match out, and push that to its players', () => {
    expect(pushed).toMatchObject({ status: 'finished', outcome: { reason: 'timed-out' } });
  });

  test('rate a match from the queue, which a deleted player forfeits', () => {
    const winner = { rating: 1658, rank: 1 };
    expect(ratings).toMatchObject([[winner], winner]);
  });

  test('need a token on exactly the routes that declare one, and the code at sign-up', async () => {
    const anyone = httpAs(deployment);
    for (const { method, path, access } of ACTIONS) {
      const { status } = await anyone.send(method, path.replace('/v1', '').replace('{id}', 'x'));
      expect(status === 401, path).toBe(access === 'token');
    }
    expect((await anyone.post('/players', { name: 'Eve' })).status).toBe(403);
  });

  test('are each granted exactly what they need, and their log', () => {
    for (const { name, grants, needed } of deployment.functions) {
      if (NEEDING_A_PROVIDER.includes(name)) continue;
      const logging = ['CreateLogStream', 'PutLogEvents'].map(
        (action) =>
          `logs:${action} arn:aws:logs:eu-west-1:123456789012:log-group:/turnkeep/dev/battles:*`,
      );
      const seldom = grants.filter((grant) =>
        SELDOM_USED.some(([who, what]) => who.test(name) && what.test(grant)),
      );
      expect(new Set(grants), name).toEqual(new Set([...needed, ...seldom, ...logging]));
    }
  });
});

describe('what the dashboard and the saved queries name is really emitted', () => {
  const KEYWORDS = new Set(
    'fields filter sort limit stats by as and or like asc desc ispresent count max latest'.split(
      ' ',
    ),
  );
  const widgets = () =>
    JSON.parse(assembly.ofType('CloudWatch::Dashboard')[0].Properties.DashboardBody).widgets.map(
      ({ properties }) => properties,
    );
  const accessLine = () =>
    JSON.parse(assembly.ofType('ApiGatewayV2::Stage')[0].Properties.AccessLogSettings.Format);

  beforeAll(async () => {
    // For each game a refusal, a conflict and a failure.
    const policies = deployment.proxy.intercept;
    for (const game of Object.keys(GAMES)) {
      await ada.get(`/${game}/matches/nothing`);
      deployment.proxy.intercept = firstCalls(
        ({ operation }) => operation === 'Query',
        FAULTS.serverError.act,
        3,
      );
      await ada.get(`/${game}/matches/nothing`);
      deployment.proxy.intercept = firstCalls(
        ({ input }) => JSON.stringify(input).includes('"match#') && input.TransactItems,
        FAULTS.conflict.act,
      );
      const match = await start(ada, game);
      if (game === 'dungeon') await sendMove(ada, match, go('hoard'));
      else if (SETUPS[game]) await play(ada, match, goodMove(match));
    }
    deployment.proxy.intercept = policies;

    const bob = await signUp(deployment, 'Bob', CODE);
    await openSocket(deployment.socketUrl(await bob.create('/live')));
    const invitation = { entry: { deck: 'wildfire' }, invited: [bob.id] };
    await deployment.messages.during(
      () => 'drop',
      () => ada.create('/cards/matches', invitation),
    );
  });

  test('every field, and every type filtered on', () => {
    const queries = [
      ...assembly.ofType('Logs::QueryDefinition').map(({ Properties }) => Properties.QueryString),
      ...widgets().flatMap(({ query }) => query?.replace(/^SOURCE '.*?' \|/, '') ?? []),
    ];
    expect(queries).toHaveLength(6);
    for (const query of queries) {
      const type = /type = "(\w+)"/.exec(query)?.[1];
      const emitted = new Set(
        deployment.lines.filter((line) => !type || line.type === type).flatMap(Object.keys),
      );
      if (query.includes('@message'))
        for (const field of Object.keys(accessLine())) emitted.add(field);
      const aliases = query.match(/(?<= as )\w+/g) ?? [];
      const fields = query
        .replace(/'.*?'|".*?"|@\w+/g, '')
        .match(/[a-z]\w*/gi)
        .filter((word) => !KEYWORDS.has(word) && !aliases.includes(word));
      expect(fields.length).toBeGreaterThan(2);
      expect(
        fields.filter((field) => !emitted.has(field)),
        query,
      ).toEqual([]);
    }
  });

  test("the Failures query also finds the access log's 5xx, with their causes", () => {
    const { Properties } = assembly
      .ofType('Logs::QueryDefinition')
      .find(({ id }) => id.includes('Failures'));
    expect(Properties.LogGroupNames).toEqual(['/turnkeep/dev/battles', '/turnkeep/dev/access']);
    const [, text] = /@message like '(.+?)'/.exec(Properties.QueryString);
    const isFound = (status) => JSON.stringify({ ...accessLine(), status }).includes(text);
    expect(['200', '429', '500', '503'].map(isFound)).toEqual([false, false, true, true]);
    expect(accessLine()).toMatchObject({
      integrationError: '$context.integrationErrorMessage',
      authorizerError: '$context.authorizer.error',
    });
  });

  test('every metric of ours, with no dimension but the game', () => {
    const embedded = deployment.lines.flatMap((line) =>
      (line._aws?.CloudWatchMetrics ?? []).flatMap(({ Namespace, Dimensions, Metrics }) =>
        Metrics.filter(({ Name }) => line[Name] > 0).map(({ Name }) =>
          [Namespace, Name, ...Dimensions.flat().flatMap((name) => [name, line[name]])].join(' '),
        ),
      ),
    );
    const filtered = assembly
      .ofType('Logs::MetricFilter')
      .flatMap(({ Properties }) => Properties.MetricTransformations)
      .map(({ MetricNamespace, MetricName }) => `${MetricNamespace} ${MetricName}`);
    const charted = widgets().flatMap(({ metrics = [] }) =>
      metrics.map((metric) => metric.filter((part) => typeof part === 'string').join(' ')),
    );
    const alarmed = assembly
      .ofType('CloudWatch::Alarm')
      .flatMap(({ Properties }) => Properties.Metrics)
      .map(({ MetricStat }) => `${MetricStat?.Metric.Namespace} ${MetricStat?.Metric.MetricName}`);
    const ours = [...charted, ...alarmed].filter((metric) => metric.startsWith('Turnkeep/'));

    expect(ours.length).toBeGreaterThan(25);
    expect(ours.filter((metric) => ![...embedded, ...filtered].includes(metric))).toEqual([]);
    expect(embedded.filter((metric) => !/^Turnkeep\/dev \w+ game [a-z]+$/.test(metric))).toEqual(
      [],
    );
  });

  test("the access log's field that the throttle metric counts", () => {
    const [{ Properties: filter }] = assembly.ofType('Logs::MetricFilter');
    const { Format, DestinationArn } =
      assembly.ofType('ApiGatewayV2::Stage')[0].Properties.AccessLogSettings;
    expect(JSON.parse(Format)[/\$\.(\w+)/.exec(filter.FilterPattern)[1]]).toBe('$context.status');
    expect(DestinationArn.endsWith(`:${filter.LogGroupName}`)).toBe(true);
  });
});
