import type { CSSProperties } from 'react';

declare module 'react' {
  interface CSSProperties {
    [customProperty: `--${string}`]: string | number | undefined;
  }
}

const PAINTS = 8;

/** The colour that marks a side wherever it appears. */
export function paintOf(side: number): CSSProperties {
  return { '--paint': `var(--paint-${side % PAINTS})` };
}
