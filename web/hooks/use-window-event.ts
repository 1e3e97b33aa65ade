import { useLayoutEffect, useRef } from 'react';

/** The document's `visibilitychange` bubbles to the window. */
type Events = WindowEventMap & Pick<DocumentEventMap, 'visibilitychange'>;

export function useWindowEvent<Name extends keyof Events>(
  name: Name,
  listener: (event: Events[Name]) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const relay = (event: Event): void => latest.current(event as Events[Name]);
    addEventListener(name, relay);
    return () => removeEventListener(name, relay);
  }, [name]);
}
