// Lambda would end a rule that loops for ever. Here it would hold up the whole server.
import { createContext, Script } from 'node:vm';
import { GameError } from '../core/engine/game-error.ts';
import type { Rules } from '../core/engine/rules.ts';

const LIMIT_SECONDS = 3;

const sandbox = createContext({ run: undefined as unknown });
const call = new Script('run()');

/** Only the rules that do a game's real work are watched, since each call starts a thread. */
export function withTimeLimit(rules: Rules): Rules {
  const limited =
    <Args extends unknown[], Result>(member: string, rule: (...args: Args) => Result) =>
    (...args: Args): Result => {
      sandbox.run = (): Result => rule(...args);
      try {
        return call.runInContext(sandbox, {
          timeout: LIMIT_SECONDS * 1000,
          displayErrors: false,
        }) as Result;
      } catch (error) {
        if ((error as { code?: unknown } | undefined)?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT')
          throw error;
        throw new GameError(
          rules.name,
          `its \`${member}\` never stops, and was ended after ${LIMIT_SECONDS} seconds.`,
        );
      }
    };
  return {
    ...rules,
    start: limited('start', rules.start),
    apply: limited('apply', rules.apply),
    ...(rules.bot && { bot: limited('bot', rules.bot) }),
    ...(rules.onTimeout && { onTimeout: limited('onTimeout', rules.onTimeout) }),
    earlierRules: rules.earlierRules.map(withTimeLimit),
  };
}
