const PAINTS = 8;

/** The colour that marks a side wherever it appears. */
export function paintOf(side: number): { '--paint': string } {
  return { '--paint': `var(--paint-${side % PAINTS})` };
}
