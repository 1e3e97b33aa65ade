// A loop that allocates would use up its function's memory, and so kill it, before the time limit
// could end it. A second thread therefore pauses such a rule, and the time limit then finds it there.
import { runInNewContext } from 'node:vm';
import { isMainThread, Worker } from 'node:worker_threads';

interface Watched {
  /** The number of the run that is under way, or 0. */
  run: Int32Array;
  limitMs: Int32Array;
  /** The number of the run that was last paused. */
  paused: Int32Array;
  memoryBytes: number;
}

const sharedInteger = (): Int32Array => new Int32Array(new SharedArrayBuffer(4));

let watched: Watched | undefined;
let runCount = 0;

/**
 * Starting the thread takes some 25 ms of CPU, so this is for the functions whose death would cost a
 * player a match. The inspector can pause only a main thread, which is where Lambda runs them.
 */
export function startMemoryWatch(): void {
  if (watched || !isMainThread) return;
  watched = {
    run: sharedInteger(),
    limitMs: sharedInteger(),
    paused: sharedInteger(),
    memoryBytes: Number(process.env.AWS_LAMBDA_FUNCTION_MEMORY_SIZE ?? Infinity) * 2 ** 20,
  };
  const code = `(${String(watch)})(require('node:worker_threads').workerData)`;
  new Worker(code, { eval: true, workerData: watched, execArgv: [], env: {} })
    .on('error', (error) => process.emitWarning(error))
    .unref();
}

export function beginRun(limitMs: number): void {
  if (!watched) return;
  runCount = (runCount % 2 ** 30) + 1;
  Atomics.store(watched.limitMs, 0, limitMs);
  Atomics.store(watched.run, 0, runCount);
  Atomics.notify(watched.run, 0);
}

export function endRun(): void {
  if (!watched) return;
  Atomics.store(watched.run, 0, 0);
  Atomics.notify(watched.run, 0);
}

/** Of the latest run. */
export function wasPaused(): boolean {
  return watched !== undefined && Atomics.load(watched.paused, 0) === runCount;
}

/** After a loop. V8 is in no hurry to give memory back, so the next run would find little free. */
export function freeMemory(): void {
  process.getBuiltinModule('node:v8').setFlagsFromString('--expose-gc');
  // Node 20 needs the first call. Lambda's Node keeps the freed pages unless it gets the second.
  runInNewContext("gc(); gc({ type: 'major', flavor: 'last-resort' })");
}

/** The thread gets this as text, so it can use nothing else of this file. */
function watch({ run, limitMs, paused, memoryBytes }: Watched): never {
  const POLL_MS = 10;
  const LEAST_BYTES = 64 * 2 ** 20;
  // However much is free, V8 ends the process over a list of about a gigabyte.
  const MOST_BYTES = 512 * 2 ** 20;
  for (;;) {
    Atomics.wait(run, 0, 0);
    const number = Atomics.load(run, 0);
    if (number === 0 || Atomics.wait(run, 0, number, POLL_MS) !== 'timed-out') continue;
    const endsAt = Date.now() + Atomics.load(limitMs, 0);
    const before = process.memoryUsage.rss();
    // Half, since a list that grows is copied, and is then there twice.
    const allowed = Math.min(MOST_BYTES, Math.max(LEAST_BYTES, (memoryBytes - before) / 2));
    while (Atomics.wait(run, 0, number, POLL_MS) === 'timed-out') {
      if (process.memoryUsage.rss() - before < allowed) continue;
      Atomics.store(paused, 0, number);
      const session = new (process.getBuiltinModule('node:inspector').Session)();
      session.connectToMainThread();
      session.post('Debugger.enable');
      session.post('Debugger.pause');
      Atomics.wait(run, 0, number, endsAt - Date.now());
      session.disconnect();
      Atomics.wait(run, 0, number);
    }
  }
}
