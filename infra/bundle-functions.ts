import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BuildOptions } from 'esbuild';
import { DOCUMENT_FILE } from '../functions/platform/runtime.ts';
import { entryFor } from './function-entry.ts';
import { bundle } from './project/bundling.ts';
import type { FunctionPlan } from './project/function-plan.ts';
import type { RoutePlan } from './project/route-plans.ts';

/** The SDK loads these only if the environment has no credentials, and Lambda's always has. */
const UNUSED_CREDENTIAL_PROVIDERS = [
  ...['http', 'ini', 'process', 'sso', 'web-identity'].map(
    (name) => `@aws-sdk/credential-provider-${name}`,
  ),
  '@smithy/credential-provider-imds',
];

export const LAMBDA_OPTIONS = {
  minify: true,
  // Short lines keep a stack trace's line and column findable.
  lineLimit: 500,
  format: 'esm',
  outExtension: { '.js': '.mjs' },
  external: UNUSED_CREDENTIAL_PROVIDERS,
  // For a CommonJS package among a game's imports, which may `require` a module of Node's.
  banner: {
    js: "import{createRequire as makeRequire}from'node:module';const require=makeRequire(import.meta.url);",
  },
} satisfies BuildOptions;

/** Writes `OUTDIR/NAME/index.mjs` for each plan. One call for all is the quickest. */
export function bundleFunctions(
  outdir: string,
  plans: readonly (FunctionPlan & Pick<RoutePlan, 'document'>)[],
): void {
  const entryFolder = join(outdir, 'entries');
  mkdirSync(entryFolder, { recursive: true });
  const entryPoints = plans.map((plan) => {
    const file = join(entryFolder, `${plan.name}.js`);
    writeFileSync(file, entryFor(plan));
    return { in: file, out: `${plan.name}/index` };
  });
  bundle({ ...LAMBDA_OPTIONS, entryPoints, outdir });
  rmSync(entryFolder, { recursive: true });
  for (const { name, document } of plans) {
    if (document) writeFileSync(join(outdir, name, DOCUMENT_FILE), JSON.stringify(document()));
  }
}
