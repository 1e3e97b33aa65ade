// A project's hooks. Their file is not run to find them, since it may expect Lambda's environment.
import { HOOK_NAMES, type HookName, type Hooks } from '../../core/engine/hooks.ts';
import { bundle } from './bundling.ts';
import { checkFileImports } from './file-imports.ts';
import { loadHooks, type Modules } from './load-modules.ts';
import { displayPath, ownSourcesIn } from './own-sources.ts';
import { UserError } from './user-error.ts';

export interface ProjectHooks {
  names: readonly HookName[];
  /** The file that exports them, if they came from one. */
  file?: string;
  sources: readonly string[];
  /** Runs the file, once. */
  load: () => { hooks: Hooks; sourceMapOf: Modules['sourceMapOf'] };
}

export function readHooks(file: string): ProjectHooks {
  const { metafile } = bundle({
    entryPoints: [file],
    format: 'esm',
    outfile: 'hooks.js',
    write: false,
    metafile: true,
  });
  checkFileImports(metafile);
  const exported = Object.values(metafile?.outputs ?? {}).flatMap(({ exports }) => exports);
  const names = hookNamesAmong(exported, displayPath(file));
  let loaded: ReturnType<ProjectHooks['load']> | undefined;
  const load = (): ReturnType<ProjectHooks['load']> => {
    const {
      values: [hooks = {}],
      sourceMapOf,
    } = loadHooks(file);
    return { hooks: checked(hooks, names, displayPath(file)), sourceMapOf };
  };
  return { names, file, sources: ownSourcesIn(metafile), load: () => (loaded ??= load()) };
}

export function hooksOf(hooks: Hooks): ProjectHooks {
  const given = Object.entries(hooks).flatMap(([name, hook]) => (hook === undefined ? [] : [name]));
  const names = hookNamesAmong(given, '`hooks`');
  checked(hooks, names, '`hooks`');
  return { names, sources: [], load: () => ({ hooks, sourceMapOf: () => undefined }) };
}

/** Any other name that starts like a hook's is taken for a typo, since it would never be called. */
function hookNamesAmong(exported: readonly string[], where: string): HookName[] {
  const names = HOOK_NAMES.filter((name) => exported.includes(name));
  const isTypo = (name: string): boolean =>
    (/^on[A-Z]/.test(name) || /^on_?(turn|finish)/i.test(name)) &&
    !names.some((known) => known === name);
  const typo = exported.find(isTypo);
  const known = HOOK_NAMES.map((name) => `\`${name}\``).join(' and ');
  if (typo) throw new UserError(`${where}: \`${typo}\` is not a hook; the hooks are ${known}.`);
  if (names.length > 0) return names;
  throw new UserError(`${where} exports no hook by name; the hooks are ${known}.`);
}

function checked(hooks: Hooks, names: readonly HookName[], where: string): Hooks {
  const wrong = names.find((name) => typeof hooks[name] !== 'function');
  if (wrong) throw new UserError(`${where}: \`${wrong}\` must be a function.`);
  return hooks;
}
