import { useState } from 'react';
import { storageKeyOf } from '../../api/store/storage.ts';
import { browserStore } from '../browser/storage.ts';
import { useWindowEvent } from './use-window-event.ts';

/**
 * State that outlives a reload, and that all tabs share. `accepts` keeps out whatever another
 * version, or another app on this origin, left behind.
 */
export function useStored<Value>(
  name: string,
  accepts: (stored: unknown) => stored is Value,
): [Value | undefined, (value: Value | undefined) => void] {
  function read(): Value | undefined {
    const stored = browserStore.read(name);
    return accepts(stored) ? stored : undefined;
  }
  const [value, setValue] = useState(read);
  useWindowEvent('storage', ({ key }) => {
    if (key === null || key === storageKeyOf(name)) setValue(read());
  });
  const store = (next: Value | undefined): void => {
    browserStore.write(name, next);
    setValue(next);
  };
  return [value, store];
}

export function isText(stored: unknown): stored is string {
  return typeof stored === 'string';
}
