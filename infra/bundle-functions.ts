import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { ACTIONS } from '../api/actions.ts';
import { makeOpenApi } from '../api/openapi.ts';
import { serviceActions } from '../api/service.ts';
import { OPENAPI_FILE } from '../functions/platform/runtime.ts';

export const AUTHORIZER = 'players.authorizer';

const FUNCTIONS = fileURLToPath(new URL('../functions', import.meta.url));

export const BUNDLE_OPTIONS = {
  bundle: true,
  minify: true,
  // Short lines keep a stack trace's line and column findable.
  lineLimit: 500,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  outExtension: { '.js': '.mjs' },
  // The SDK's CommonJS build would `require`, which an ES module cannot.
  mainFields: ['module', 'main'],
} satisfies BuildOptions;

/** The SDK loads these only if the environment has no credentials, and Lambda's always has. */
export const UNUSED_CREDENTIAL_PROVIDERS = [
  ...['http', 'ini', 'process', 'sso', 'web-identity'].map(
    (name) => `@aws-sdk/credential-provider-${name}`,
  ),
  '@smithy/credential-provider-imds',
];

/** Each bundle's entry hands its function Lambda's runtime. */
const entries: Plugin = {
  name: 'entries',
  setup(plugin) {
    plugin.onResolve({ filter: /^function:/ }, ({ path }) => ({ path, namespace: 'entry' }));
    plugin.onLoad({ filter: /./, namespace: 'entry' }, ({ path }) => ({
      resolveDir: FUNCTIONS,
      contents: `
        import lambda from './${path.replace('function:', '').replace('.', '/')}.ts';
        import { lambdaRuntime } from './platform/runtime.ts';
        export const handler = lambda(lambdaRuntime());`,
    }));
  },
};

/** Middy imports web streams for streamed replies, which we never send; loading them takes 3 ms. */
const withoutWebStreams: Plugin = {
  name: 'without-web-streams',
  setup(plugin) {
    plugin.onResolve({ filter: /^node:stream\/web$/ }, ({ path, importer }) =>
      importer.includes('@middy') ? { path, namespace: 'unused' } : undefined,
    );
    plugin.onLoad({ filter: /./, namespace: 'unused' }, () => ({
      contents: 'export class ReadableStream {}',
    }));
  },
};

/** Writes `OUTDIR/NAME/index.mjs` for each function. One esbuild call for all is the quickest. */
export async function bundleFunctions(
  outdir: string,
  names = [AUTHORIZER, ...ACTIONS.map(({ name }) => name)],
): Promise<void> {
  await build({
    ...BUNDLE_OPTIONS,
    entryPoints: names.map((name) => ({ in: `function:${name}`, out: `${name}/index` })),
    outdir,
    external: UNUSED_CREDENTIAL_PROVIDERS,
    plugins: [entries, withoutWebStreams],
  });
  const { name } = serviceActions.openApi;
  if (names.includes(name)) {
    writeFileSync(join(outdir, name, OPENAPI_FILE), JSON.stringify(makeOpenApi(ACTIONS)));
  }
}
