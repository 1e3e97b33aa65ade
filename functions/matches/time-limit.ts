// A rule that loops would be killed together with its function, before anything could record the
// failure, and its player would then lose on time. Locally it would hold up the whole server.
import { createContext, Script } from 'node:vm';
import { GameError } from '../../core/engine/game-error.ts';
import { latestRuleName, type TimeLimit } from '../../core/engine/guard.ts';
import { beginRun, endRun, freeMemory, wasPaused } from './memory-watch.ts';

/** A request may meet it twice, and must still answer within its function's 10 seconds. */
export const LIMIT_SECONDS = 4;

export class EndlessRule extends GameError {}

// Made at once, since Lambda's init phase has more CPU than the handler.
const sandbox = createContext();
const script = new Script('work()');
let isTiming = false;

/** Each outermost call starts a thread, which costs about 0.4 ms. */
export function timeLimitFor(game: string, seconds = LIMIT_SECONDS): TimeLimit {
  return <Result>(work: () => Result): Result => {
    if (isTiming) return work();
    sandbox.work = work;
    isTiming = true;
    beginRun(seconds * 1000);
    try {
      const options = { timeout: seconds * 1000, displayErrors: false };
      return script.runInContext(sandbox, options) as Result;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      freeMemory();
      const fault = wasPaused()
        ? 'was ended, since it would have used up all memory'
        : `never stops, and was ended after ${seconds} seconds`;
      throw new EndlessRule(game, `its \`${latestRuleName()}\` ${fault}.`);
    } finally {
      endRun();
      isTiming = false;
    }
  };
}
