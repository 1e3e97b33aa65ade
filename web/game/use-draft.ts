import { useState, type Dispatch, type SetStateAction } from 'react';
import { tabStore } from '../browser/storage.ts';
import { usePlayer } from '../react/provider.tsx';
import { useGame } from './game.ts';

/**
 * Like `useState`, for what a player has filled in. It is there again after Back, "Play again", a
 * change of tab or a reload. The value must survive JSON, and may name things that have since gone.
 *
 * @example
 * const [name, setName] = useDraft('deck-name', '');
 */
export function useDraft<Value>(
  name: string,
  initial: Value,
): [Value, Dispatch<SetStateAction<Value>>] {
  const key = ['draft', usePlayer().player?.id, useGame().id, name].join('.');
  const [value, setValue] = useState(() => (tabStore.read(key) as Value | undefined) ?? initial);
  const change = (next: SetStateAction<Value>): void =>
    setValue((last) => {
      const changed = next instanceof Function ? next(last) : next;
      tabStore.write(key, changed);
      return changed;
    });
  return [value, change];
}
