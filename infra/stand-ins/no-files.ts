// Lambda has none of a project's files, so a game finds none anywhere else either.
import { NO_FILES } from './way-out.ts';

type Call = (...args: unknown[]) => unknown;

/** A copy of `node:fs` or `node:fs/promises` in which a file is missing unless Lambda has it too. */
export function withoutFiles(real: object, kind: 'fs' | 'promises'): object {
  const members = Object.entries(real).map(([name, member]: [string, unknown]) => {
    if (typeof member !== 'function' || !/^[a-z]/.test(name)) return [name, member];
    const apply = (call: Call, self: unknown, args: unknown[]): unknown => {
      const path = pathOf(args[0]);
      if (path === undefined || isOnLambda(path)) return call.apply(self, args);
      const message = `Cannot open ${path}. ${NO_FILES}`;
      // With Node's own code, since a package may look for a file that it can do without.
      const error = Object.assign(new Error(message), { code: 'ENOENT' });
      return kind === 'promises' ? Promise.reject(error) : fail(name, args.at(-1), error);
    };
    return [name, new Proxy(member as Call, { apply })];
  });
  return Object.fromEntries(members) as object;
}

/** Reports a missing file in the way that this function of `node:fs` does. */
function fail(name: string, lastArgument: unknown, error: Error): unknown {
  if (name === 'existsSync') return false;
  if (typeof lastArgument === 'function') {
    return process.nextTick(lastArgument, name === 'exists' ? false : error);
  }
  const options = lastArgument as { throwIfNoEntry?: boolean; force?: boolean } | undefined;
  if (options?.throwIfNoEntry === false || options?.force) return undefined;
  throw error;
}

function pathOf(argument: unknown): string | undefined {
  if (argument instanceof URL) return process.getBuiltinModule('url').fileURLToPath(argument);
  return typeof argument === 'string' || Buffer.isBuffer(argument) ? String(argument) : undefined;
}

function isOnLambda(path: string): boolean {
  const paths = process.getBuiltinModule('path');
  const isIn = (folder: string): boolean =>
    paths.join(path, '/').startsWith(paths.join(folder, '/'));
  const temporary = process.getBuiltinModule('os').tmpdir();
  // A project may itself lie in the temporary folder.
  return (
    paths.isAbsolute(path) &&
    ['/dev', '/proc', '/tmp', temporary].some(isIn) &&
    !isIn(process.cwd())
  );
}
