// The served OpenAPI document, in tools that we did not write.
import { execFile } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, expect, test } from 'vitest';
import arena from '../../examples/templates/arena/metagame.ts';
import auction from '../fixtures/games/auction.ts';
import { GAME_NAMES } from '../support/games.ts';
import { orchard } from '../support/orchard.ts';
import { useServer } from '../support/servers.ts';

const HERE = import.meta.dirname;
const GENERATED = join(HERE, 'generated');
const DOCUMENT = join(GENERATED, 'openapi.json');
const PLAYED = { reason: 'hero-defeated', isHeroDead: true, picked: 3, refusal: 'not-found' };

const server = useServer({ games: [...GAME_NAMES, orchard, auction, arena] });

/** Gives what the command printed, and throws with that if it fails. */
async function run(command, ...args) {
  const env = {
    ...process.env,
    PATH: `${join(HERE, 'node_modules/.bin')}:${process.env.PATH}`,
    PYTHONPATH: GENERATED,
    REDOCLY_TELEMETRY: 'off',
    REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true',
  };
  const { stdout } = await promisify(execFile)(command, args, { cwd: HERE, env }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

beforeAll(async () => {
  rmSync(GENERATED, { recursive: true, force: true });
  mkdirSync(GENERATED);
  writeFileSync(DOCUMENT, await (await fetch(`${server.url}/v1/openapi.json`)).text());
});

test.concurrent("Redocly's recommended rules find nothing", async () => {
  const { problems } = JSON.parse(await run('redocly', 'lint', DOCUMENT, '--format=json'));
  expect(problems).toEqual([]);
});

test.concurrent('a generated TypeScript client compiles, and plays', async () => {
  const output = ['--output', join(GENERATED, 'api.d.ts')];
  await run('openapi-typescript', DOCUMENT, ...output, '--default-non-nullable=false');
  await run('tsc');
  const { play } = await import(join(GENERATED, 'js/play.js'));
  expect(await play(server.url)).toEqual(PLAYED);
});

test.concurrent('a Python client is generated without a warning, and plays', async () => {
  const output = ['--meta', 'none', '--output-path', join(GENERATED, 'turnkeep_client')];
  await run(
    'openapi-python-client',
    'generate',
    '--path',
    DOCUMENT,
    ...output,
    '--fail-on-warning',
  );
  expect(JSON.parse(await run('python', 'play.py', server.url))).toEqual({
    ...PLAYED,
    hasCombo: true,
    hasTimeZone: true,
    repeatKnowsVersion: true,
  });
});
