// Each short command, in a project of a user's own.
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../harness/server.ts';
import { turnkeep } from '../support/command-line.ts';
import { signUp } from '../support/http.ts';
import { pathOf } from '../support/play.ts';
import {
  AUCTION,
  configOf,
  edited,
  lineOf,
  NIM,
  scratchProject,
  writeFiles,
} from '../support/project.ts';

test('invoke and block work on the data of a project', async () => {
  const cwd = scratchProject();
  const run = (args, input) => turnkeep(args.split(' '), { cwd, input });
  const match = JSON.parse((await run('invoke nim.start --body -', '{"hotseat": true}')).stdout);
  const body = '{"version": 0, "move": {"take": 3}}';
  const moved = await run(`invoke nim.move --id ${match.id} --body -`, body);
  expect(JSON.parse(moved.stdout).view).toEqual({ stones: 12 });
  expect((await run('invoke duel.start')).stderr).toMatch(/nim\.start/);
  expect((await run(`block ${match.seats[0].player}`)).stdout).toContain('is shut out');
});

test('demo plays each game to its end', async () => {
  const cwd = scratchProject({
    'turnkeep.config.ts': configOf('./games/nim.ts', './games/auction.ts'),
    'games/auction.ts': AUCTION,
  });
  expect((await turnkeep(['demo'], { cwd })).stdout).toMatch(
    /^=== nim ===\nAda( \(2\))? takes .*=== auction ===.*"sold".*Ranks by seat.*played to its end\.\n$/s,
  );
});

test("simulate uses the bot, or else random legal moves, and gives each seat's wins", async () => {
  const firstMoves = edited(NIM, 'turn: dice.integer(0, 1)', 'turn: 0');
  const winsOf = async (game, stones) => {
    const cwd = scratchProject({ 'games/nim.ts': game });
    const args = 'simulate nim - --matches 200 --json'.split(' ');
    const { stdout } = await turnkeep(args, { cwd, input: JSON.stringify({ stones }) });
    return JSON.parse(stdout).sides.map(({ wins }) => wins);
  };
  expect(await winsOf(firstMoves, 15)).toEqual([200, 0]);
  expect(await winsOf(firstMoves, 16)).toEqual([0, 200]);
  const [first, second] = await winsOf(firstMoves.replace(/ {2}bot: .*/s, '});'), 15);
  expect([first + second, Math.min(first, second) > 60]).toEqual([200, true]);
});

test('simulate names the line of a rule that throws', async () => {
  const broken = edited(NIM, 'if (take > stones)', 'null.no;\nif (take > stones)');
  const cwd = scratchProject({ 'games/nim.ts': broken });
  expect(await turnkeep(['simulate', 'nim'], { cwd })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`games/nim.ts:${lineOf(broken, 'null.no')}:`),
  });
});

test("verify checks a private match with its player's token, and sees a changed rule", async () => {
  const cwd = scratchProject();
  const server = await startServer({ config: join(cwd, 'turnkeep.config.ts') });
  onTestFinished(() => server.close());
  const ada = await signUp(server);
  const body = { setup: { stones: 2 }, hotseat: true, spectators: false, move: { take: 2 } };
  const url = `${server.url}/v1${pathOf(await ada.create('/nim/matches', body))}`;

  expect((await turnkeep(['verify', url], { cwd })).code).toBe(1);
  const saving = ['verify', url, '--token', ada.token, '--save', 'replay.json'];
  expect((await turnkeep(saving, { cwd })).stdout).toContain('Verified the nim match');
  expect((await turnkeep(['verify', join(cwd, 'replay.json')])).stderr).toContain('--config');
  writeFiles(cwd, { 'games/nim.ts': edited(NIM, '[2, 1] : [1, 2]', '[1, 2] : [2, 1]') });
  expect((await turnkeep(['verify', 'replay.json'], { cwd })).stderr).toContain('The outcome');
});
