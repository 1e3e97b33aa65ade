import { useState } from 'preact/hooks';

/**
 * State that outlives a reload. Where storage is refused, it lasts as long as the component.
 * `accepts` keeps out whatever another version, or another app on this origin, left behind.
 */
export function useStored<Value>(
  name: string,
  accepts: (stored: unknown) => stored is Value,
): [Value | undefined, (value: Value) => void] {
  const key = `turnkeep.${name}`;
  const [value, setValue] = useState(() => {
    const stored = quietly((): unknown => JSON.parse(localStorage.getItem(key) ?? 'null'));
    return accepts(stored) ? stored : undefined;
  });
  const store = (next: Value): void => {
    quietly(() => localStorage.setItem(key, JSON.stringify(next)));
    setValue(next);
  };
  return [value, store];
}

export function isText(stored: unknown): stored is string {
  return typeof stored === 'string';
}

function quietly(access: () => unknown): unknown {
  try {
    return access();
  } catch {
    return undefined;
  }
}
