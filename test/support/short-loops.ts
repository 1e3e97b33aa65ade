import { Script } from 'node:vm';
import { onTestFinished, vi } from 'vitest';

/** For the present test, ends an endless rule after a quarter of its time limit. */
export function shortenEndlessLoops() {
  // oxlint-disable-next-line typescript/unbound-method -- it is called on the spy's own `this`
  const { runInContext } = Script.prototype;
  const spy = vi
    .spyOn(Script.prototype, 'runInContext')
    .mockImplementation(function (sandbox, options) {
      const timeout = options?.timeout && options.timeout / 4;
      return runInContext.call(this, sandbox, { ...options, timeout });
    });
  onTestFinished(() => spy.mockRestore());
}
