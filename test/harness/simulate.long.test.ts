import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { turnkeep } from '../support/command-line.ts';
import { configOf, scratchProject } from '../support/project.ts';

async function simulate(args, setup) {
  const { code, stdout, stderr } = await turnkeep(['simulate', ...args], {
    input: JSON.stringify(setup),
  });
  expect(code, stderr).toBe(0);
  return args.includes('--json') ? JSON.parse(stdout) : stdout;
}

test.each([
  ['duel', 'rooftop', 2],
  ['skirmish', 'six-classes', 6],
  ['autobattler', 'warrior-and-mage', 2],
  ['cards', 'starters', 2],
])('a seed gives one result for the %s, on any number of workers', async (game, file, sides) => {
  const run = (seed, workers) =>
    simulate([
      game,
      `games/${game}/examples/${file}.json`,
      '--matches',
      '150',
      '--json',
      '--seed',
      seed,
      '--workers',
      workers,
    ]);
  const result = await run('007', '1');
  expect(await run('007', '3')).toEqual(result);
  expect(await run('7', '1')).not.toEqual(result);
  expect(result.sides).toHaveLength(sides);
  expect(result.sides.reduce((total, { wins }) => total + wins, result.draws)).toBe(150);
});

describe('--bots', () => {
  const config = () =>
    join(
      scratchProject({
        'turnkeep.config.ts': configOf('./games/nim.ts', './games/four.ts'),
        'games/four.ts': readFileSync('examples/templates/connect-four/game.ts', 'utf8'),
      }),
      'turnkeep.config.ts',
    );

  test("names each seat's player, and a seed gives one result on any number of workers", async () => {
    const args = ['connect-four', '--config', config(), '--bots', 'random, Easy', '--json'];
    const result = await simulate([...args, '--workers', '1']);
    expect(await simulate([...args, '--workers', '2'])).toEqual(result);
    expect(result.matches).toBe(100);
    expect(result.sides.map(({ name }) => name)).toEqual(['Seat 0 (random)', 'Seat 1 (easy)']);
    expect(result.sides[1].wins).toBeGreaterThan(80);
  });

  test.each([
    ['connect-four', 'hard,brutal', 'and not "brutal"'],
    ['connect-four', 'own,easy', 'has no `bot`'],
    ['connect-four', 'easy,easy,easy', 'names 3, but the match has 2 seats'],
    ['nim', 'own,easy', 'has no `imagine`'],
    ['duel', 'random', 'are not seats'],
  ])('is refused for %s as %s', async (game, bots, message) => {
    const { code, stderr } = await turnkeep([
      'simulate',
      game,
      '--config',
      config(),
      '--bots',
      bots,
    ]);
    expect([code, stderr]).toEqual([1, expect.stringContaining(message)]);
  });
});

describe('a duel without chance', () => {
  const fighters = [
    { name: '张三', life: 10, attack: 8 },
    { name: 'Li', life: 20, attack: 9 },
  ];

  test('counts each turn, the last included', async () => {
    expect(await simulate(['duel', '-', '--matches', '100', '--json'], { fighters })).toMatchObject(
      {
        matches: 100,
        draws: 0,
        meanTurns: 4,
        sides: [
          { name: '张三', wins: 0, rate: 0, low: 0 },
          { name: 'Li', wins: 100, rate: 1, high: 1 },
        ],
      },
    );
  });

  test('prints a table whose columns line up', async () => {
    expect(
      (await simulate(['duel', '-', '--matches', '100'], { fighters })).split('\n').slice(0, 3),
    ).toEqual([
      'Side  Wins    Rate    95% interval',
      `张三     0    0.0%     0.0% - 3.7%  ${'░'.repeat(30)}`,
      `Li     100  100.0%  96.3% - 100.0%  ${'█'.repeat(30)}`,
    ]);
  });
});

test('a matrix plays each class against each other, both ways round', async () => {
  const { pairings } = await simulate(['autobattler', '--matrix', '--matches', '200', '--json']);
  const alone = await simulate(['autobattler', '-', '--matches', '200', '--json'], {
    heroes: [{ class: 'mage' }, { class: 'hunter' }],
  });
  expect(pairings).toHaveLength(6);
  expect(pairings).toContainEqual({ first: 'mage', second: 'hunter', ...alone });
  expect(await simulate(['skirmish', '--matrix', '--matches', '5'])).toMatch(
    /^demiurge( +[\d.]+% ±[\d.]+){6} +-$/m,
  );
});

test.each([
  [['dungeon', '--matrix'], '', 'Cannot simulate "dungeon"'],
  [['duel'], '', 'either a setup file or --matrix'],
  [['duel', '--matrix', '--matches', '1e3'], '', 'Expected a whole number'],
  [['duel', '-'], '{"figthers": []}', 'figthers: Unknown key'],
  [['cards', '-'], '{"decks": ["wildfire", "nothing"]}', '"nothing"'],
  [['cards', '-'], '{\n"decks": [,', 'Standard input: Not valid JSON at line 2, column 11'],
])('%j with %j says what is wrong', async (args, input, message) => {
  expect(await turnkeep(['simulate', ...args], { input })).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
