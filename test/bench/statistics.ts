export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];

export const median = (values) => quantile(values, 0.5);
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;

/** Takes each measure in turn, again and again, so that a busy moment hits them all alike. */
export async function interleaved(rounds, ...measures) {
  const samples = measures.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measures.entries()) samples[index].push(await measure(round));
  }
  return samples;
}

const rounded = (value) => Number(value.toPrecision(3)).toLocaleString('en-US');

const withUnit = (value, unit) =>
  unit === 'USD' ? `$${value.toFixed(2)}` : `${rounded(value)}${unit[0] === '/' ? '' : ' '}${unit}`;

export const HEADINGS = ['Measure', 'Turnkeep', 'Compared with', 'Ratio', 'Target', 'Holds'];

const verdict = (target, holds) => [target, holds ? 'yes' : 'no'];

/** A table's row for a figure that is judged by its ratio to a baseline's. */
export function comparison(measure, baseline, { ours, beside, unit, atMost, atLeast }) {
  const ratio = ours / beside;
  return [
    measure,
    withUnit(ours, unit),
    `${baseline}: ${withUnit(beside, unit)}`,
    ratio.toFixed(2),
    ...(atMost ? verdict(`at most ${atMost}`, ratio <= atMost) : []),
    ...(atLeast ? verdict(`at least ${atLeast}`, ratio >= atLeast) : []),
  ];
}

/** A table's row for a figure that stands alone. */
export function figure(measure, { ours, unit, under }) {
  const judged = under ? verdict(`under ${withUnit(under, unit)}`, ours < under) : [];
  return [measure, withUnit(ours, unit), '', '', ...judged];
}
