// A bundle that fails to load would take down its game, and the inbox and the sweeper with it.
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { SourceMap, type SourceMapPayload } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withSourcePositions } from '../functions/platform/stack-trace.ts';
import { displayPath } from './project/own-sources.ts';
import { UserError } from './project/user-error.ts';

const LIMIT_SECONDS = 60;

// It exits by itself, since a timer that the game has set would keep it running.
const SCRIPT = `
try {
  await import('./index.mjs');
  process.exit(0);
} catch (error) {
  console.error(error?.stack ?? error);
  process.exit(1);
}`;

/** Loads a bundle as Lambda does: with none of the project's files, packages or variables at hand. */
export function assertLoads(bundle: string, gameFile: string): void {
  const cwd = mkdtempSync(join(tmpdir(), 'turnkeep-trial-'));
  try {
    copyFileSync(bundle, join(cwd, 'index.mjs'));
    writeFileSync(join(cwd, 'trial.mjs'), SCRIPT);
    const { status, stderr, error } = spawnSync(process.execPath, ['--no-warnings', 'trial.mjs'], {
      cwd,
      env: { AWS_EC2_METADATA_DISABLED: 'true' },
      stdio: ['ignore', 'ignore', 'pipe'],
      encoding: 'utf8',
      timeout: LIMIT_SECONDS * 1000,
    });
    if (status === 0) return;
    const map = new SourceMap(
      JSON.parse(readFileSync(`${bundle}.map`, 'utf8')) as SourceMapPayload,
    );
    const reason =
      error?.message ??
      withSourcePositions(stderr, (file) => (file.endsWith('/index.mjs') ? map : undefined));
    throw new UserError(
      `${displayPath(gameFile)} would fail to load on Lambda, which has none of this project's files or environment variables. Import all that the game needs; see docs/imports.md in the turnkeep package.\n${reason.trim()}`,
    );
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
