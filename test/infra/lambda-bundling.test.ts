// The bundles run in a folder with no `node_modules` above it, as they do on Lambda.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { bundleFunctions } from '../../infra/bundle-functions.ts';
import { bundleLean } from '../../infra/lambda-bundling.ts';
import { planWorkers } from '../../infra/project/background-plans.ts';
import { readHooks } from '../../infra/project/hooks.ts';
import { BUILT_IN_GAMES } from '../../infra/project/project.ts';
import { planRoutes } from '../../infra/project/route-plans.ts';
import { scratchFolder } from '../support/servers.ts';

const outputOf = (file) =>
  execFileSync(process.execPath, [file], {
    encoding: 'utf8',
    env: {
      AWS_EC2_METADATA_DISABLED: 'true',
      AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
    },
  }).trim();

function sourceFile(code) {
  const file = join(scratchFolder(), 'source.js');
  writeFileSync(file, code);
  return file;
}

function leanBundleOf(file, outdir = scratchFolder()) {
  bundleLean(outdir, { 'one/index': file });
  return join(outdir, 'one/index.mjs');
}

test('a hook may import the parts of the SDK that our own functions leave out', () => {
  const hooks = readHooks(
    sourceFile(`
      import { fromProcess } from '@aws-sdk/credential-provider-process';
      import { EventStreamCodec } from '@smithy/core/event-streams';
      console.log(typeof fromProcess, typeof EventStreamCodec);
      export function onFinish() {}`),
  );
  const outdir = scratchFolder();
  bundleFunctions(outdir, planWorkers({ games: [], hooks }));
  expect(outputOf(join(outdir, 'live.onFinish/index.mjs'))).toBe('function function');
});

test("a game's packages may import Node's modules in any way", () => {
  const file = sourceFile(`
    import EventEmitter, { once } from 'node:events';
    import * as path from 'node:path';
    import { TransformStream } from 'node:stream/web';
    import { isDate } from 'node:util/types';
    import { EOL } from 'os';
    const { createHash } = await import('node:crypto');
    console.log(
      new EventEmitter().emit('nothing'), typeof once, path.basename('a/b'), isDate(new Date()),
      new TransformStream().readable.locked, EOL.at(-1) === '\\n', createHash('md5').digest().length,
    );`);
  expect(outputOf(leanBundleOf(file))).toBe('false function b true false true 16');
});

test('the rating library is found beside a bundle, and is not in it', () => {
  const bundle = leanBundleOf(
    sourceFile(`
      import { FIRST_SKILL, loadPairing } from ${JSON.stringify(resolve('core/engine/skill.ts'))};
      const duel = await loadPairing();
      const skills = [[2, 1], [1, 2]].map((ranks) => duel([[FIRST_SKILL], [FIRST_SKILL]], ranks));
      console.log(...skills.map(({ mu }) => mu.toFixed(1)));`),
  );
  expect(outputOf(bundle)).toBe('22.4 27.6');
  expect(readFileSync(bundle).length).toBeLessThan(2000);
});

test('only the functions that move for the bots of a game with `imagine` hold the search', () => {
  const names = ['cards.move', 'cards.get-match', 'duel.move'];
  const plans = planRoutes({ games: BUILT_IN_GAMES }).filter(({ name }) => names.includes(name));
  const outdir = scratchFolder();
  bundleFunctions(outdir, plans);
  const holdsSearch = (name) =>
    readFileSync(join(outdir, name, 'index.mjs.map'), 'utf8').includes('core/search/');
  expect(names.map(holdsSearch)).toEqual([true, false, false]);
});

test('the same sources give the same bytes, so that a deployment replaces no function needlessly', () => {
  const file = sourceFile("import { sep } from 'node:path'; console.log(sep);");
  const outdir = scratchFolder();
  const build = () => {
    const bundle = leanBundleOf(file, outdir);
    return [bundle, `${bundle}.map`].map((path) => readFileSync(path, 'utf8'));
  };
  expect(build()).toEqual(build());
});
