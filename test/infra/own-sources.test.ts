import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { ownSourcesIn } from '../../infra/project/own-sources.ts';

test("in a checkout, a file whose name begins like one of our folders is the user's own", () => {
  const own = ['core-rules.ts', 'apiary/game.ts'];
  const ours = ['core/index.ts', 'api/client.ts', 'node_modules/zod/index.js'];
  const inputs = Object.fromEntries([...own, ...ours].map((file) => [file, {}]));
  expect(ownSourcesIn({ inputs })).toEqual(own.map((file) => resolve(file)));
});
