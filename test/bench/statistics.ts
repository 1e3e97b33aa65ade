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

/** A row whose target is on the ratio of two figures, or on `ours` alone. */
export function row(measure, { ours, beside, unit, atMost, atLeast, under }) {
  const ratio = beside === undefined ? undefined : ours / beside;
  const [target, holds] =
    under !== undefined
      ? [`under ${under}`, ours < under]
      : atMost !== undefined
        ? [`at most ${atMost}x`, ratio <= atMost]
        : atLeast !== undefined
          ? [`at least ${atLeast}x`, ratio >= atLeast]
          : ['', undefined];
  const figures = [ours, beside].map((figure) =>
    figure === undefined ? '' : `${rounded(figure)} ${unit}`,
  );
  return {
    cells: [measure, ...figures, ratio === undefined ? '' : `${ratio.toFixed(2)}x`, target],
    holds,
  };
}
