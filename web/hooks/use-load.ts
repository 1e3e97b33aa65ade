import { useEffect, useRef, useState } from 'preact/hooks';

export interface Loading<Value> {
  value: Value | undefined;
  error: unknown;
  /** Keeps the present value on screen until the new one comes. */
  reload: () => Promise<void>;
}

interface Replaceable<Value> extends Loading<Value> {
  /** For a newer value that came by another way. A load that is under way is then dropped. */
  set: (value: Value) => void;
}

/** Loads once. To load something else, give the component another `key`. */
export function useLoad<Value>(load: () => Promise<Value>): Replaceable<Value> {
  const [result, setResult] = useState<{ value?: Value; error?: unknown }>({});
  const newest = useRef(0);

  async function reload(): Promise<void> {
    const attempt = ++newest.current;
    const next = await load().then(
      (value) => ({ value, error: undefined }),
      (error: unknown) => ({ error }),
    );
    if (attempt === newest.current) setResult((last) => ({ ...last, ...next }));
  }

  function set(value: Value): void {
    newest.current++;
    setResult({ value });
  }

  useEffect(() => void reload(), []);
  return { value: result.value, error: result.error, reload, set };
}
