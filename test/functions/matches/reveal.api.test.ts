// Who may read a match's secrets once it is over.
import { expect, test } from 'vitest';
import * as z from 'zod';
import { highest } from '../../support/highest.ts';
import { httpAs } from '../../support/http.ts';
import { pathOf, play } from '../../support/play.ts';
import { command, seat, signUpMany } from '../../support/seating.ts';
import { useServer } from '../../support/servers.ts';

const withEntry = { schemas: { ...highest.schemas, entry: z.string().default('secret') } };
const GAMES = {
  plain: [{}, 'players'],
  open: [{ publicMoves: true }, 'everyone'],
  'open-with-entry': [{ publicMoves: true, ...withEntry }, 'players'],
  everyone: [{ reveal: 'everyone' }, 'everyone'],
  nobody: [{ reveal: 'nobody' }, 'nobody'],
};

const server = useServer({
  games: [
    ...Object.entries(GAMES).map(([name, [members]]) => ({ ...highest, name, ...members })),
    { ...highest, name: 'handed-over', onLeave: 'bot', bot: () => 1 },
  ],
});

async function secretsFor(reader, match) {
  const log = await reader.readAll(`${pathOf(match)}/log`);
  return {
    hasSeed: (await reader.read(pathOf(match))).dice.seed !== null,
    replay: (await reader.get(`${pathOf(match)}/replay`)).status,
    moves: log.flatMap(({ moves }) => moves.map(({ move }) => move)),
  };
}

test.each(Object.entries(GAMES))('the game %s', async (name, [{ publicMoves }, readers]) => {
  const [ada, bob, stranger] = await signUpMany(server, 3);
  const match = await seat(name, [ada, bob]);
  await play(ada, match, 7);
  const last = await play(bob, match, 9);
  const all = { hasSeed: true, replay: 200, moves: [7, 9] };
  const only = (...moves) => ({ hasSeed: false, replay: 403, moves: publicMoves ? [7, 9] : moves });

  expect(last.dice.seed !== null).toBe(readers !== 'nobody');
  expect(last.replayNeedsToken).toBe({ players: true, everyone: false }[readers]);
  expect(await secretsFor(ada, match)).toEqual(readers === 'nobody' ? only(7) : all);
  expect(await secretsFor(stranger, match)).toEqual(readers === 'everyone' ? all : only());
  for (const token of [undefined, 'tk_unknown']) {
    const { status } = await httpAs(server, token).get(`${pathOf(match)}/replay`);
    expect(status).toBe(readers === 'everyone' ? 200 : 403);
  }
});

test("a private match's replay needs a token in any game, which the match says once it is over", async () => {
  const [ada, bob] = await signUpMany(server, 2);
  const match = await seat('everyone', [ada, bob], { spectators: false });
  expect(await play(ada, match, 7)).not.toHaveProperty('replayNeedsToken');
  expect((await play(bob, match, 9)).replayNeedsToken).toBe(true);
  expect((await httpAs(server).get(`${pathOf(match)}/replay`)).status).toBe(403);
});

test('one who left is still a player', async () => {
  const [ada, bob] = await signUpMany(server, 2);
  const match = await seat('handed-over', [ada, bob]);
  await command(bob, match, 'leave');
  await play(ada, match, 7);
  expect(await secretsFor(bob, match)).toEqual({ hasSeed: true, replay: 200, moves: [1, 7] });
});
