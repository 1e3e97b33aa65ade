// The tutorial's game, as it is printed, between two people with a clock.
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../harness/index.ts';
import { skipAhead } from '../support/live.ts';
import { play } from '../support/play.ts';
import { configOf, scratchProject } from '../support/project.ts';
import { seat, signUpMany } from '../support/seating.ts';
import { blocksOf, pathOf } from './markdown.ts';

const GAME = 'games/liars-dice.ts';

test('a caller who loses opens the next round on a fresh clock', async () => {
  const blocks = blocksOf('docs/tutorial.md').filter((block) => pathOf(block) === GAME);
  const project = scratchProject({
    'turnkeep.config.ts': configOf(`./${GAME}`),
    [GAME]: blocks.map(({ code }) => code).join(''),
  });
  const server = await startServer({ config: join(project, 'turnkeep.config.ts') });
  onTestFinished(() => server.close());
  const [ada, bob] = await signUpMany(server, 2);
  const begun = await seat('liars-dice', [ada, bob], { turnSeconds: 600 });
  const { view } = await ada.read(`/liars-dice/matches/${begun.id}`);

  const truthful = await play(ada, begun, { type: 'bid', count: 1, face: view.cup[0] });
  skipAhead(300_000);
  const called = await play(bob, truthful, { type: 'call' });
  expect(called.toAct).toEqual([1]);
  expect(Date.parse(called.deadline) - Date.parse(truthful.deadline)).toBeGreaterThanOrEqual(
    300_000,
  );
});
