import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Scrolls an element into the window when it appears, and whenever `news` changes. */
export function useReveal<Shown extends HTMLElement>(news?: unknown): RefObject<Shown | null> {
  const element = useRef<Shown>(null);
  useLayoutEffect(() => {
    element.current?.scrollIntoView({ block: 'nearest' });
  }, [news]);
  return element;
}
