// Follows each page of the manual as a reader would, in a project of its own. A code block is one of:
//
//   ts          A whole file, whose first line is a comment with its path. It is type-checked, and
//               run according to its kind: a game, a config, a test, a CDK app or a script.
//   tsx, html   The same for a browser. contexts.ts opens it in one.
//   sh          Commands, which must all succeed. stand-ins.ts lists those that cannot run here.
//   text, json  What the block before it prints. `…` stands for a part that differs from run to run.
//
// Any other block fails the test, unless it is in NOT_RUN. contexts.ts supplies what a page assumes.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startServer } from '../../harness/index.ts';
import { CONTEXTS } from './contexts.ts';
import { blocksOf, PAGES, pathOf } from './markdown.ts';
import { startReader } from './reader.ts';
import { STAND_INS, withStandIns } from './stand-ins.ts';

const NOT_RUN = [
  {
    place: /^docs\/tutorial\.md:/,
    language: /^(ts|sh)$/,
    reason: 'test/package/tutorial.test.ts runs these, in a project that is really installed.',
  },
  { place: /^docs\/architecture\.md:/, language: /^mermaid$/, reason: 'It is a diagram.' },
  {
    place: /^docs\/performance\.md:/,
    language: /^sh$/,
    code: /^(npm run bench\b.*\n)+$/,
    reason: 'The benchmarks take many minutes, and need a quiet machine.',
  },
];

const isRun = (block) =>
  !NOT_RUN.some(
    ({ place, language, code = /^/ }) =>
      place.test(block.place) && language.test(block.language) && code.test(block.code),
  );

const isOutput = (block) => ['text', 'json'].includes(block?.language);

/** Joins each example to the output that is shown after it. */
function examplesOf(page) {
  const blocks = blocksOf(page).filter(isRun);
  const paths = new Set();
  return blocks.flatMap((block, index) => {
    if (isOutput(block) && index > 0 && !isOutput(blocks[index - 1])) return [];
    const shown = isOutput(blocks[index + 1]) ? blocks[index + 1] : undefined;
    if (block.language === 'sh') return { ...block, shown };
    const named = ['ts', 'tsx', 'html'].includes(block.language) && pathOf(block);
    if (!named) throw new Error(`No check covers the block at ${block.place}.`);
    // A page may show a second form of one file.
    const path = paths.has(named) ? named.replace(/[^/]+$/, `other-${index}.$&`) : named;
    paths.add(named);
    return { ...block, shown, path };
  });
}

/** Gives what the file prints. */
async function runFile({ path, code }, reader, examples) {
  if (!path.endsWith('.ts')) return '';
  if (code.includes('<reference types="vite/client" />')) {
    // Node cannot import the text or the WebAssembly in such a game.
    reader.write(
      'check.test.mjs',
      `import { checkGame } from 'turnkeep/testing';
      import { test } from 'vitest';
      import game from './${path}';
      test('the game', () => checkGame(game, { matches: 5 }));`,
    );
    return reader.run('npx --no vitest run check.test.mjs');
  }
  // A game's folder is checked by the config and the tests of its page.
  if (/^games\/[^/]+$/.test(path) && !path.endsWith('.test.ts')) {
    return reader.evaluate(`
      import { checkGame } from 'turnkeep/testing';
      import game from './${path}';
      await checkGame(game, { matches: 5 });`);
  }
  if (path.endsWith('turnkeep.config.ts')) {
    const server = await startServer({ config: join(reader.project, path) });
    await server.close();
    return '';
  }
  if (path.endsWith('.test.ts')) return reader.run(`npx --no vitest run ${path}`);
  if (path === 'app.ts') {
    const isSynthesised = examples.some((other) => /^npx cdk deploy/m.test(other.code));
    return isSynthesised ? '' : reader.run('npx cdk synth --quiet');
  }
  return reader.run(`node --import tsx ${path}`);
}

async function runShell({ code, shown }, reader) {
  const isRefusalShown = shown?.language === 'json' && JSON.parse(shown.code).status >= 400;
  const printed = await reader.run(await withStandIns(code, reader), { isRefusalShown });
  // It is what `field` prints for a field that the reply lacks.
  expect(printed).not.toMatch(/^undefined$/m);
  return printed;
}

function expectShown(printed, { language, code }) {
  const tidy = (text) =>
    language === 'json' ? JSON.stringify(JSON.parse(text), null, 2) : text.trimEnd();
  const [actual, shown] = [tidy(printed), tidy(code)];
  const parts = shown.split('…').map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  // Where the pattern fails, the comparison of the texts shows how they differ.
  if (!new RegExp(`^${parts.join('[^"\\n]+')}$`).test(actual)) expect(actual).toBe(shown);
}

async function expectExamplesToWork(page, onFinished) {
  const examples = examplesOf(page);
  const { prepare, before, after } = CONTEXTS[page] ?? {};
  const reader = await startReader(onFinished);
  const writeExamples = () => {
    for (const { path, code } of examples) if (path) reader.write(path, code);
  };
  await prepare?.(reader);
  writeExamples();
  await reader.serve();
  // Again, now that the server's address is known.
  writeExamples();
  await before?.(reader);

  for (const example of examples) {
    try {
      const printed = await (example.path ? runFile : runShell)(example, reader, examples);
      const { shown } = example;
      if (shown) expectShown(printed, { ...shown, code: reader.localise(shown.code) });
    } catch (error) {
      error.message = `${example.place}: ${error.message}`;
      throw error;
    }
  }
  await after?.(reader);
  await reader.run('"$PROJECT/node_modules/.bin/tsc" --project "$PROJECT"');
}

test.concurrent.for(PAGES.filter((page) => blocksOf(page).some(isRun)))(
  'the examples in %s work as shown',
  (page, { onTestFinished }) => expectExamplesToWork(page, onTestFinished),
);

test('every stand-in and every context is still in use', () => {
  const scripts = PAGES.flatMap(blocksOf).filter(isRun);
  const isUsed = ({ command }) => scripts.some(({ code }) => code.search(command) >= 0);
  expect(STAND_INS.filter((standIn) => !isUsed(standIn))).toEqual([]);
  expect(PAGES).toEqual(expect.arrayContaining(Object.keys(CONTEXTS)));
});
