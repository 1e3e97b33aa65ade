import { once } from 'node:events';
import type { LogLine } from '../../functions/platform/log-lines.ts';
import { startServer, type ServerOptions } from '../server.ts';
import { formatLogLine } from './battle-log.ts';
import { print, printError } from './terminal.ts';

export async function serve({ json, ...options }: ServerOptions & { json?: true }): Promise<void> {
  const server = await startServer({
    ...options,
    onLog: (line) => print(json ? line : formatLogLine(JSON.parse(line) as LogLine)),
  });
  const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  // With --json, standard output holds nothing but the log.
  (json ? printError : print)(
    `Turnkeep is listening on ${server.url} with its data in ${options.dynamodb ?? options.data}`,
  );
  await stopped;
  await server.close();
}
