// Liar's dice as the tutorial prints it, loaded as a user's game is.
import { join } from 'node:path';
import { loadGames } from '../../infra/project/load-modules.ts';
import { blocksOf, pathOf } from '../docs/markdown.ts';
import { writeFiles } from '../support/project.ts';
import { makeFolder, removeFolder } from '../support/servers.ts';

export function loadLiarsDice() {
  const blocks = blocksOf('docs/tutorial.md').filter(
    (block) => pathOf(block) === 'games/liars-dice.ts',
  );
  const folder = writeFiles(makeFolder(), { 'game.ts': blocks.map(({ code }) => code).join('') });
  const [{ game }] = loadGames([{ game: join(folder, 'game.ts') }]).values;
  removeFolder(folder);
  return game;
}

/** It makes the lowest bid that it believes, and otherwise calls. */
export function handWrittenBot({ cup, sizes }, legalMoves) {
  const unseen = sizes.reduce((sum, size) => sum + size) - cup.length;
  const expected = (face) => cup.filter((own) => own === face).length + unseen / 6;
  const safe = legalMoves.find((move) => move.type === 'bid' && move.count <= expected(move.face));
  return safe ?? { type: 'call' };
}
