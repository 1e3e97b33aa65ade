#!/usr/bin/env node
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const SOURCES = ['core', 'games', 'api', 'functions', 'harness', 'infra', 'web'];

const changedAt = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

function isBuildStale() {
  const builtAt = changedAt('dist/lib/cli.js');
  return SOURCES.some((folder) =>
    readdirSync(join(root, folder), { recursive: true }).some(
      (file) => changedAt(join(folder, file)) > builtAt,
    ),
  );
}

// An installed package has only the build. A checkout must run its sources as they are now.
if (existsSync(join(root, 'scripts/build.ts')) && isBuildStale()) {
  const stdio = ['ignore', 'ignore', 'inherit'];
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], { cwd: root, stdio });
}

await import('../dist/lib/cli.js');
