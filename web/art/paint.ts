import type { CSSProperties } from 'react';

declare module 'react' {
  interface CSSProperties {
    [customProperty: `--${string}`]: string | number | undefined;
  }
}

const PAINTS = 8;

/**
 * A style that sets `--paint` to the colour that marks a side wherever it appears.
 *
 * @example
 * <span className="disc" style={paintOf(seat)} />
 */
export function paintOf(side: number): CSSProperties {
  return { '--paint': `var(--paint-${side % PAINTS})` };
}
