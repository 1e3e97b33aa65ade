// Follows docs/adding-a-game.md in a copy of the project, with the game in test/fixtures/pig.
import { execFile } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { signUp } from '../support/http.ts';
import { pathOf, play, sendMove, start, transcriptOf } from '../support/play.ts';
import { scratchFolder } from '../support/servers.ts';

const PROJECT = [
  'api',
  'bin',
  'core',
  'examples',
  'functions',
  'harness',
  'infra',
  'scripts',
  'web',
  'cdk.json',
  'package.json',
  'tsconfig.json',
];

const ENTRIES = {
  'core/game-names.ts': (text) => text.replace("'cards'", "'cards', 'pig'"),
  'core/games.ts': (text) =>
    `import { pig } from './pig/game.ts';\n${text.replace('  cards,', '  cards,\n  pig,')}`,
  'api/actions.ts': (text) =>
    `import { pigActions } from './pig.ts';\n${text.replace('cardsActions,', 'cardsActions,\n  pig: pigActions,')}`,
};

test(
  'a sixth game takes its own folders and three list entries, and no other edit',
  { timeout: 300_000 },
  async () => {
    const copy = scratchFolder();
    const run = async (...command) =>
      (await promisify(execFile)(command[0], command.slice(1), { cwd: copy })).stdout;
    for (const path of PROJECT) cpSync(path, join(copy, path), { recursive: true });
    symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
    cpSync('test/fixtures/pig', copy, { recursive: true, force: false, errorOnExist: true });
    for (const [path, addEntry] of Object.entries(ENTRIES)) {
      writeFileSync(join(copy, path), addEntry(readFileSync(path, 'utf8')));
    }

    await run('npm', 'run', 'typecheck');
    await run('npm', 'run', 'build');
    const { startServer } = await import(pathToFileURL(join(copy, 'dist/lib/harness.js')).href);
    const server = await startServer();
    onTestFinished(() => server.close());

    const ada = await signUp(server);
    let match = await start(ada, 'pig', { goal: 10 });
    expect((await sendMove(ada, match, { type: 'hold' })).body.rule).toBe('nothing-to-hold');
    while (match.status === 'active') match = await play(ada, match, match.legalMoves.at(-1));
    expect(await transcriptOf(ada, match)).toMatch(/^The die shows \d\.\n.*1\d banked\.\n$/s);
    expect((await ada.read('/openapi.json')).paths).toHaveProperty('/v1/pig/matches');
    expect(
      await run('node', 'bin/turnkeep.js', 'verify', `${server.url}/v1${pathOf(match)}`),
    ).toContain('Verified the pig match');

    await run('npm', 'run', 'synth');
    const template = readdirSync(join(copy, 'cdk.out')).find((file) =>
      /pig.*template\.json$/.test(file),
    );
    expect(readFileSync(join(copy, 'cdk.out', template), 'utf8')).toContain(
      'POST /v1/pig/matches/{id}/moves',
    );
  },
);
