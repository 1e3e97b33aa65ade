import { useLayoutEffect, useRef, type RefObject } from 'react';

/** Scrolls an element into the window when it appears, and whenever `revealKey` changes. */
export function useReveal<Target extends HTMLElement>(
  revealKey?: unknown,
): RefObject<Target | null> {
  const element = useRef<Target>(null);
  useLayoutEffect(() => {
    element.current?.scrollIntoView({ block: 'nearest' });
  }, [revealKey]);
  return element;
}
