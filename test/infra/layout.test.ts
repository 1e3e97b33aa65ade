import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GAME_NAMES } from '../support/games.ts';

const SHARED_FOLDERS = ['core', 'api', 'functions', 'infra', 'harness', 'web', 'bin', 'scripts'];

test('no code that serves every game names one of them', () => {
  const naming = new RegExp(`\\b(${GAME_NAMES.join('|')})\\b`, 'i');
  const files = SHARED_FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((found) => found.isFile())
      .map(({ parentPath, name }) => join(parentPath, name)),
  );
  expect(files.length).toBeGreaterThan(100);
  expect(files.filter((file) => naming.test(file + readFileSync(file, 'utf8')))).toEqual([]);
});
