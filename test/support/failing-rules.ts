// One rule fails in a rated, timed match with a hook. `server` may be local, or the bundles.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import brittle from '../fixtures/games/brittle.ts';
import { eventually, runOutOfTime } from './live.ts';
import { pathOf, play, sendMove } from './play.ts';
import { lineOf } from './project.ts';
import { queueUp, ratingOf } from './rated.ts';
import { command, expectVerifiedReplay, signUpMany } from './seating.ts';
import { shortenEndlessLoops } from './short-loops.ts';

export const BRITTLE = readFileSync('test/fixtures/games/brittle.ts', 'utf8');
export const brittleBot = { ...brittle, name: 'brittle-bot', onLeave: 'bot' };

const IN_A_MOVE =
  'apply phase toAct outcome isOut view legalMoves show showMove narrators.de window teamOf outOfTurn';
const ENDINGS = { onLeave: 'leave', bot: 'leave', onTimeout: 'timeout' };

/** Each rule with each way of failing. Those that fail in a move take turns at how the match ends. */
export const failuresOf = (...ways) =>
  [...IN_A_MOVE.split(' '), ...Object.keys(ENDINGS)].flatMap((rule, index) =>
    ways.map((how, turn) => [rule, how, ENDINGS[rule] ?? ['leave', 'timeout'][(index + turn) % 2]]),
  );

/** A rated match in which both have moved, so that a loss would count. The players are by seat. */
export async function underWay(server, fault, game = 'brittle', move) {
  const queued = await signUpMany(server, 2);
  let match = await queueUp(game, queued, { entry: { fault } });
  const players = match.seats.map(({ player }) => queued.find(({ id }) => id === player));
  for (const player of players)
    match = await play(player, match, move ?? (await listedFor(player, match)));
  return { players, match };
}

const listedFor = async (player, match) => (await player.read(pathOf(match))).legalMoves[0];

export async function expectVoid(players, match) {
  for (const player of players) {
    const { status, outcome } = await player.read(pathOf(match));
    expect([status, outcome]).toEqual(['finished', { reason: 'void', winner: null, winners: [] }]);
    expect((await command(player, match, 'leave')).status).toBe(200);
    expect(await ratingOf(player, match.game)).toMatchObject({ rating: 1500, matches: 0 });
    expect((await player.read(`/${match.game}/queue`)).status).toBe('idle');
    const [row] = await player.readAll('/players/me/matches');
    expect(row.outcome).toEqual(outcome);
  }
}

function expectLogged(lines, isOurs, { rule, how }) {
  const { error } = lines.findLast((line) => line.error && isOurs(line));
  expect(error).toContain(`\`${rule}\``);
  const place = `brittle.ts:${lineOf(BRITTLE, 'As ordered.')}:`;
  if (how === 'throws') expect(error).toContain(place);
  if (how === 'loops') expect(error).toContain('never stops');
  if (how === 'hoards') expect(error).toContain('would have used up all memory');
}

export async function expectHarmless(server, finishes, [rule, how, ending]) {
  const game = rule === 'bot' ? brittleBot : brittle;
  const { players, match } = await underWay(server, { rule, how }, game.name);
  const [mover] = players;
  // One rule for each ending runs for its whole limit, which must fit within its function's.
  if (how === 'loops' && !['apply', 'phase'].includes(rule)) shortenEndlessLoops();
  if (!(rule in ENDINGS)) {
    expect((await sendMove(mover, match, await listedFor(mover, match))).status).toBe(500);
    expect((await mover.read(pathOf(match))).version).toBe(match.version);
  }
  if (ending === 'timeout') await runOutOfTime(server, mover, match);
  else expect((await command(mover, match, 'leave')).body.outcome.reason).toBe('void');

  await expectVoid(players, match);
  await eventually(() => {
    expectLogged(server.lines(), (line) => line.match === match.id, { rule, how });
    expect(finishes().filter((event) => event.match === match.id)).toMatchObject([
      { rated: false, outcome: { reason: 'void' } },
    ]);
  });
  await expectVerifiedReplay(game, mover, match);
  expect((await queueUp(game.name, players, { entry: {} })).status).toBe('active');
}

export async function expectHarmlessStart(server, how) {
  const players = await signUpMany(server, 2);
  const entry = { fault: { rule: 'start', how } };
  for (const player of players) await player.create('/brittle/queue', { entry });
  for (const player of players) {
    const { status } = await player.read('/brittle/queue');
    expect(status).toBe(how === 'loops' ? 'idle' : 'waiting');
  }
  for (const player of players) await player.send('DELETE', '/brittle/queue');
  const isOurs = ({ action, player }) => action.endsWith('join-queue') && player === players[1].id;
  expectLogged(server.lines(), isOurs, entry.fault);
  expect((await queueUp('brittle', players, { entry: {} })).status).toBe('active');
}
