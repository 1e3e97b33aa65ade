// What test/functions/matches/failing-rules.long.test.ts shows locally holds in the bundles too.
import { join } from 'node:path';
import { App, Stack } from 'aws-cdk-lib';
import { afterAll, beforeAll, test } from 'vitest';
import { Turnkeep } from '../../infra/index.ts';
import {
  BRITTLE,
  expectHarmless,
  expectHarmlessStart,
  failuresOf,
} from '../support/failing-rules.ts';
import { writeFiles } from '../support/project.ts';
import { makeFolder, removeFolder } from '../support/servers.ts';
import { readAssembly } from './assembly.ts';
import { deploy } from './deployment.ts';

const WAYS = ['throws', 'loops', 'errs'];

const folder = writeFiles(makeFolder(), {
  'turnkeep.config.ts': `export default { games: ['./brittle.ts', './with-bot.ts'], hooks: './hooks.ts' };`,
  'brittle.ts': BRITTLE,
  'with-bot.ts': `import brittle from './brittle.ts';
    export default { ...brittle, name: 'brittle-bot', onLeave: 'bot' };`,
  'hooks.ts': `export const onFinish = (finish) => process.stdout.write(JSON.stringify({ finish }));`,
});
let server;

beforeAll(async () => {
  const app = new App({ outdir: join(folder, 'cdk.out') });
  const config = join(folder, 'turnkeep.config.ts');
  new Turnkeep(new Stack(app, 'Host'), 'Default', { config, web: false, monitoring: false });
  const deployment = await deploy(readAssembly(app.synth().directory));
  server = { ...deployment, lines: () => deployment.lines };
});
afterAll(async () => {
  await server.close();
  removeFolder(folder);
});

const finishes = () => server.lines().flatMap(({ finish }) => finish ?? []);

test.for(failuresOf(...WAYS))('if `%s` %s, a %s makes the match void', (failure) =>
  expectHarmless(server, finishes, failure),
);

test.for([
  ['apply', 'hoards', 'timeout'],
  ['onLeave', 'hoards', 'leave'],
  ['onTimeout', 'hoards', 'timeout'],
])('if `%s` %s memory, a %s makes the match void', (failure) =>
  expectHarmless(server, finishes, failure),
);

test.for(WAYS)('if `start` %s, the players stay free to queue', (how) =>
  expectHarmlessStart(server, how),
);
