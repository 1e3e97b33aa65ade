import { useState } from 'preact/hooks';
import { tabStore } from '../browser/storage.ts';
import { useSession } from '../session/session.ts';
import { useGame } from './game.ts';

/**
 * What a player has filled in for a game. It is there again after Back, "Play again", a change
 * of tab or a reload. The value must survive JSON, and may name things that have since gone.
 */
export function useDraft<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const key = ['draft', useSession().player?.id, useGame().id, name].join('.');
  const [value, setValue] = useState(() => (tabStore.read(key) as Value | undefined) ?? initial);
  const change = (next: Value): void => {
    tabStore.write(key, next);
    setValue(next);
  };
  return [value, change];
}
