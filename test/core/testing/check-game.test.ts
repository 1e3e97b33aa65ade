// Each law is proved by a game that breaks it, and that differs from a sound one in that alone.
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { defineGame } from '../../../core/index.ts';
import { checkGame, playMatch } from '../../../core/testing/index.ts';
import { LAWS } from '../../../core/testing/laws.ts';
import nim from '../../../examples/starter/games/nim.ts';
import auction from '../../fixtures/games/auction.ts';
import { dropOut, gauntlet } from '../../support/gauntlet.ts';
import { sized } from '../../support/size.ts';

const verdictOn = (game, options) => checkGame(defineGame(game), options).catch((error) => error);

/** The game with `effect` run inside one of its rules. */
const alsoIn = (game, member, effect) => ({
  ...game,
  [member]: (...args) => (effect(...args), game[member](...args)),
});
const withStep = (game, change) => ({
  ...game,
  apply: (...args) => change(game.apply(...args), ...args),
});
const withState = (game, more) =>
  withStep(game, (step) => ({ ...step, state: { ...step.state, ...more(step.state) } }));

const redealMottos = ({ runners, ...state }, viewer, dice) => ({
  ...state,
  runners: runners.map((runner, seat) =>
    seat === viewer ? runner : { ...runner, motto: `${dice.fraction()}` },
  ),
});

const finishedNim = () => {
  const match = playMatch(nim);
  while (!match.outcome) match.move(match.toAct[0], { take: 1 });
  return match.replay();
};
const greedyNim = {
  ...nim,
  start: ({ stones }, context) => nim.start({ stones: stones - 1 }, context),
};

let calls = 0;

function failingIfLate(state, seat, { timedOut }) {
  if (timedOut) throw new Error('Too late.');
  return { state, outcome: { reason: 'resigned', ranks: seat === 0 ? [2, 1] : [1, 2] } };
}

const BREAKERS = [
  [
    'no-errors',
    'a leave that fails for a late player',
    { ...nim, onLeave: failingIfLate },
    /`onLeave` threw/,
  ],
  [
    'no-errors',
    'a leave that fails after several timeouts',
    { ...nim, onLeave: failingIfLate, onTimeout: () => ({ take: 1 }) },
    /`onLeave` threw/,
    { setups: [{ stones: 40 }] },
  ],
  [
    'secret-choices',
    'a log that shows a bid to the wrong seat',
    { ...auction, showMove: (move, mover, viewer) => (mover === viewer ? null : move) },
    /by `moves/,
  ],
  [
    'no-errors',
    'a title that fails at the end',
    { ...nim, title: ({ stones }) => 'o'.repeat(stones - 1) },
    /`title` threw/,
  ],
  [
    'well-formed-output',
    'a title with a gap',
    { ...nim, title: ({ pile }) => `${pile} stones` },
    /its title is "undefined stones"/,
  ],
  [
    'no-errors',
    'a listing that fails',
    { ...gauntlet, listing: ({ hero }) => ({ title: hero.name }) },
    /`listing` threw/,
  ],
  [
    'no-errors',
    'a view that forgets spectators',
    { ...gauntlet, view: ({ runners }, viewer) => runners[viewer].motto },
    /Cannot read/,
  ],
  [
    'matches-end',
    'a leave that strands the turn',
    { ...gauntlet, onLeave: (state) => ({ state }) },
    /`onLeave` must take a seat out of play/,
  ],
  [
    'unchanged-arguments',
    'a list of moves that notes something in the state',
    alsoIn(nim, 'legalMoves', (state) => (state.listed = true)),
    /`legalMoves` changes/,
  ],
  [
    'unchanged-arguments',
    'a view that sorts',
    alsoIn(auction, 'view', ({ lots }) => lots.sort((a, b) => a - b)),
    /`view` changes/,
  ],
  ['no-clock', 'Date.now', alsoIn(nim, 'apply', () => Date.now()), /`apply` calls Date\.now/],
  ['no-clock', 'new Date', alsoIn(nim, 'outcome', () => new Date()), /`outcome` calls new Date/],
  [
    'no-outside-chance',
    'Math.random at the start',
    alsoIn(nim, 'start', () => Math.random()),
    /`start` calls Math\.random/,
  ],
  [
    'no-outside-chance',
    'a bot with its own chance',
    alsoIn(nim, 'bot', () => crypto.randomUUID()),
    /`bot` calls crypto/,
  ],
  [
    'deterministic',
    'a counter outside the state',
    withState(nim, () => ({ id: calls++ })),
    /differs at `state\.id`/,
  ],
  [
    'save-and-load',
    'a Set',
    withState(nim, () => ({ seen: new Set() })),
    /state\.seen is an instance of Set/,
  ],
  [
    'listed-moves',
    'a list that is too long',
    { ...nim, legalMoves: () => [{ take: 1 }, { take: 3 }] },
    /\{"take":3\} is refused: The pile/,
  ],
  [
    'listed-moves',
    'a list that the schema refuses',
    { ...nim, legalMoves: () => [{ take: 4 }] },
    /take: Must be at most 3/,
  ],
  [
    'unlisted-moves',
    'a game that accepts anything',
    {
      ...nim,
      apply: (state, seat, { take }) => ({
        state: { stones: state.stones - take, turn: 1 - seat },
      }),
    },
    /is accepted, although it is not listed/,
    { listsEveryMove: true },
  ],
  [
    'out-of-turn',
    'a game that lets anyone move',
    {
      ...nim,
      toAct: () => [0, 1],
      legalMoves: (state, seat) => (seat === state.turn ? nim.legalMoves(state) : []),
      bot: undefined,
    },
    /`legalMoves` lists nothing for that seat/,
  ],
  [
    'well-formed-output',
    'an event for a seat that is named by text',
    withStep(nim, ({ state }) => ({ state, events: [{ type: 'hint', visibleTo: ['0'] }] })),
    /"0" in its `visibleTo`, which is no seat/,
  ],
  [
    'matches-end',
    'a pile that never shrinks',
    withState(nim, () => ({ stones: 15 })),
    /goes on after 50 moves/,
    { maxMoves: 50 },
  ],
  [
    'matches-end',
    'nobody to act',
    { ...nim, toAct: ({ stones, turn }) => (stones < 9 ? [] : [turn]) },
    /`toAct` names no seat/,
  ],
  [
    'matches-end',
    'nothing to do',
    { ...nim, legalMoves: () => [], bot: undefined },
    /no seat has a move/,
  ],
  [
    'replays-verify',
    'a rule that has changed',
    greedyNim,
    /saved replay.*`turnkeep verify`/,
    { replays: [finishedNim()] },
  ],
  [
    'replays-verify',
    'a schema that cannot read its own moves',
    {
      ...nim,
      schemas: { ...nim.schemas, move: z.string().transform((take) => ({ take: Number(take) })) },
      legalMoves: () => ['1'],
      bot: undefined,
    },
    /reads it a second time/,
  ],
  [
    'secret-choices',
    'a view with every bid',
    { ...auction, view: ({ players }) => ({ players }), bot: undefined, onLeave: undefined },
    /by `view\.players\[\d\]\.bid`/,
  ],
  [
    'secret-choices',
    'a public event with the bid',
    withStep(auction, (step, _state, _seat, { coins }) => ({
      ...step,
      events: [{ type: 'bid', isHigh: coins > 9 }],
    })),
    /by `events\[0\]\.isHigh`/,
  ],
  [
    'secret-choices',
    'legal moves that depend on the bids so far',
    {
      ...auction,
      legalMoves: (state, seat) =>
        auction.legalMoves(state, seat).slice(0, state.players.some(({ bid }) => bid > 9) ? 1 : 99),
    },
    /by `legalMoves/,
  ],
  [
    'hidden-state',
    "a view with a rival's secret",
    { ...gauntlet, view: ({ runners }) => ({ hint: runners[0].motto.length }) },
    /is sent another `view\.hint`/,
    { redeal: redealMottos },
  ],
  [
    'imagined-states',
    'an `imagine` that adds a stone',
    { ...nim, imagine: ({ stones }, { seat }) => ({ stones: stones + 1, turn: seat }) },
    /differs in `view\.stones`/,
  ],
  [
    'well-formed-output',
    'a text with a gap',
    { ...nim, narrators: { en: ({ stones }) => `${stones} left.` } },
    /"undefined left\."/,
  ],
  [
    'well-formed-output',
    'a view unlike its schema',
    { ...nim, schemas: { ...nim.schemas, view: z.string() } },
    /`schemas\.view`/,
  ],
];

test('every law has a game that breaks it', () => {
  expect(new Set(BREAKERS.map(([law]) => law))).toEqual(new Set(Object.keys(LAWS)));
});

test.each(BREAKERS)('%s is broken by %s', async (...[law, , game, finding, options]) => {
  const error = await verdictOn(game, options);
  expect(error).toMatchObject({ law, message: expect.stringMatching(finding) });
  expect(error.message).toContain(`${LAWS[law]} (${law}). With the seed "${error.seed}"`);
});

describe('a sound game passes', () => {
  test.each([
    ['the auction', auction, { listsEveryMove: true }],
    [
      'the gauntlet, with its secrets dealt afresh',
      gauntlet,
      { redeal: redealMottos, listsEveryMove: true },
    ],
    ['a game that plays on after a leave', { ...gauntlet, onLeave: dropOut }],
    [
      'open bids, where moves are public',
      { ...auction, view: ({ players }) => ({ players }), publicMoves: true },
    ],
    [
      'a bid that only its bidder is told',
      withStep(auction, (step, _state, seat, move) => ({
        ...step,
        events: [{ ...move, visibleTo: [seat] }],
      })),
    ],
    [
      'a changed rule with a new version',
      { ...greedyNim, rulesVersion: 2, earlierRules: [nim] },
      { replays: [finishedNim()] },
    ],
    [
      'a game that lists no moves',
      { ...nim, legalMoves: undefined, bot: undefined },
      { chooseMove: () => ({ take: 1 }) },
    ],
    [
      'a game that lists no moves, and has one out of turn',
      {
        ...nim,
        schemas: { ...nim.schemas, move: z.object({ take: z.int() }) },
        legalMoves: undefined,
        bot: undefined,
        outOfTurn: (_state, _seat, { take }) => take === 0,
        apply: (state, seat, move) => (move.take === 0 ? { state } : nim.apply(state, seat, move)),
      },
      { chooseMove: (_view, _listed, { dice }) => ({ take: dice.integer(0, 1) }) },
    ],
    [
      'a game whose setup may be left out',
      {
        ...nim,
        schemas: { ...nim.schemas, setup: z.object({ stones: z.int() }).optional() },
        start: (setup) => ({ state: { stones: setup === undefined ? 9 : setup.stones, turn: 0 } }),
      },
    ],
    [
      'a game whose setup turns into null if it is left out',
      {
        ...nim,
        schemas: {
          ...nim.schemas,
          setup: z
            .int()
            .optional()
            .transform((stones) => stones ?? null),
        },
        start: (stones) => ({ state: { stones: stones === null ? 9 : stones, turn: 0 } }),
      },
    ],
    [
      'a game that tells a setup that is left out from one that is null',
      {
        ...nim,
        schemas: { ...nim.schemas, setup: z.object({ stones: z.int() }).nullish() },
        start: (setup) => ({ state: { stones: setup === undefined ? 9 : 4, turn: 0 } }),
      },
    ],
    [
      'a game that formats the time it is given',
      alsoIn(nim, 'apply', (...[, , , { now }]) => new Date(now).toISOString()),
    ],
  ])('%s', async (...[, game, options]) => {
    expect(await verdictOn(game, { matches: sized(2, 6), ...options })).toBeUndefined();
  });
});

test('a fault at one number of seats is found there, and its seed shows it again', async () => {
  const game = alsoIn(auction, 'apply', ({ players, lots }) => {
    if (players.length === 4 && lots[0] === 10 && lots[1] > 7) throw new Error('Only here.');
  });
  const error = await verdictOn(game);
  expect(error.message).toContain('4 seats');
  expect((await verdictOn(game, { seed: error.seed, seats: 4 })).message).toBe(error.message);
});

test('the clock and Math.random are themselves again afterwards', async () => {
  const originals = () => [
    Date,
    Date.now,
    Math.random,
    Object.keys(performance),
    Object.keys(crypto),
  ];
  const before = originals();
  await verdictOn(alsoIn(nim, 'apply', () => Date.now()));
  expect(originals()).toEqual(before);
});

test.each([
  [{ ...nim, legalMoves: undefined, bot: undefined }, {}, 'give checkGame a `chooseMove`'],
  [
    { ...gauntlet, botEntry: undefined },
    {},
    'entry: Is required. Give checkGame `setups` and `entries`',
  ],
  [nim, { setups: [{ stones: 0 }] }, 'setup.stones: Must be at least 1'],
  [nim, { redeal: (state) => state }, 'it has checked nothing'],
  [{ ...nim, bot: undefined, needs: () => ['map'] }, {}, 'test it with `playMetagame`'],
  [nim, { matches: 0 }, '`matches` must be'],
  [nim, { listEveryMove: true }, 'listEveryMove'],
])('a check that could prove nothing is refused (%#)', async (game, options, message) => {
  expect((await verdictOn(game, options)).message).toContain(message);
});
