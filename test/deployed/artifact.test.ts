// The synthesised bundles, behind their routes and under their own policies.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { verifyReplay } from '../../core/play.ts';
import { ACTIONS, GAME_NAMES, GAMES, plansOf } from '../support/games.ts';
import { httpAs } from '../support/http.ts';
import { pathOf } from '../support/play.ts';
import { useAssembly } from './assembly.ts';
import { BACKGROUND_FUNCTIONS } from './bundles.ts';
import { deploy } from './deployment.ts';
import { exercise } from './exercise.ts';

const OWN_ACTIONS = plansOf(GAME_NAMES).filter(({ module }) => module.folder === 'metagame');
const WITH_MATCHES =
  /^(dungeon\.(start|move|leave)|autobattler\.start|cards\.(start|join|begin|rematch|join-queue|worker)|players\.sweeper)$/;
const ownActionOf = (name) => OWN_ACTIONS.find((plan) => plan.name === name)?.action;
const RUNS_A_METAGAME = { test: (name) => WITH_MATCHES.test(name) || ownActionOf(name) };
const MAY_WRITE_RECORDS = {
  test: (name) => RUNS_A_METAGAME.test(name) && ownActionOf(name)?.method !== 'GET',
};

const STORES_PLAYABLE_VERSIONS =
  /^(?!autobattler).*\.(start|move|join|leave|begin|rematch|join-queue|worker|sweeper|decline-invitation)$/;

/** What a function needs only in a case that is not played through it here. */
const SELDOM_USED = [
  // A metagame's code may use any of its records, so whatever runs it may read them all.
  [RUNS_A_METAGAME, /dynamodb:(GetItem|BatchGetItem|Query) /],
  [MAY_WRITE_RECORDS, /dynamodb:(Put|Update|Delete|BatchWrite|ConditionCheck)Item /],
  // Whatever stores a version of a shared match may push, and find a socket dead or a timer overdue.
  [
    /^cards\.(start|move|join|leave|begin|rematch|join-queue|worker)$|^players\.sweeper$/,
    /GetItem|UpdateItem|ManageConnections|SendMessage .*-game-cards$/,
  ],
  // Any version may be pushed to another device, and any that takes moves to spectators.
  [/\.(start|move|leave)$/, /BatchGetItem|UpdateItem|ManageConnections/],
  [STORES_PLAYABLE_VERSIONS, /SendMessage .*-spectators$/],
  // Its push may find a socket dead.
  [/^players\.decline-invitation$|^live\.spectators$/, /UpdateItem|ManageConnections .*\/DELETE\//],
  // Its write loses its reply, and the match has moved on by then.
  [/^players\.decline-invitation$/, /:GetItem/],
  // One of several spectators has gone.
  [/^live\.spectators$/, /PutItem/],
  // A version of format 1 or 2 is read, whose outcome is in a player's list.
  [/\.get-log$|^autobattler\.get-match$/, /GetItem/],
  // A match ends while the list of unfinished ones is being filled.
  [/^players\.list-matches$/, /DeleteItem/],
  // A search meets a ticket that has lapsed.
  [/^cards\.join-queue$/, /DeleteItem/],
  // A player with records of format 1 or 2 is deleted.
  [/^players\.sweeper$/, /:Scan /],
  // The player has an identity.
  [/^players\.delete-me$/, /DeleteItem/],
];

/** This checkout's config names none, so these are played in construct.test.ts. */
const NEEDING_A_PROVIDER = ['players.sign-in', 'players.add-identity'];

const assembly = useAssembly('assembly-with-code');
let deployment;
let replies;
let finished;
let pushed;
let ratings;

beforeAll(async () => {
  deployment = await deploy(assembly);
  ({ replies, finished, pushed, ratings } = await exercise(deployment));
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

  test('answer a warm-up from a visitor who has no token', async () => {
    const visitor = { headers: { authorization: 'Bearer warm-up' } };
    const url = `${deployment.url}/v1/players/me`;
    const replies = [await fetch(`${url}?warm-up`, visitor), await fetch(url, visitor)];
    expect(replies.map(({ status }) => status)).toEqual([202, 403]);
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
      expect.soft(new Set(grants), name).toEqual(new Set([...needed, ...seldom, ...logging]));
    }
  });
});
