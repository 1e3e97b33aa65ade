import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { makeFolder, removeFolder } from '../support/servers.ts';

/** Runs `work` against `turnkeep serve`, in a process and a data folder of its own. */
export async function withServe(args, work) {
  const data = makeFolder();
  const child = spawn(process.execPath, [
    'bin/turnkeep.js',
    'serve',
    '--port',
    '0',
    '--data',
    data,
    ...args,
  ]);
  const [url] = /http:\S+/.exec(await once(child.stdout, 'data'));
  child.stdout.resume();
  try {
    return await work({ url, pid: child.pid });
  } finally {
    child.kill();
    await once(child, 'exit');
    removeFolder(data);
  }
}
