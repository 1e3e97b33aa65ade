import { useEffect, useState } from 'react';
import { asError } from '../../api/store/api-errors.ts';
import type { Loading } from '../../api/store/cache.ts';

/** For a step of a sign-in, which changes something and so must not be repeated unasked. */
export function useOnce<Value>(step: () => Promise<Value>): Loading<Value> {
  const [result, setResult] = useState<{ value?: Value; error?: Error }>({});
  const reload = (): Promise<void> =>
    step().then(
      (value) => setResult({ value }),
      (thrown: unknown) => setResult({ error: asError(thrown) }),
    );
  useEffect(() => void reload(), []);
  return { value: result.value, error: result.error, reload };
}
