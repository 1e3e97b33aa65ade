// Loaded on demand: the chart library outweighs every game's screens.
import { ArcElement, Chart, PieController, Tooltip } from 'chart.js';
import { prefersReducedMotion } from '../browser/motion.ts';

Chart.register(ArcElement, PieController, Tooltip);

export interface Slice {
  label: string;
  value: number;
  paint: number;
}

/** Gives the function that clears the canvas again. */
export function drawPie(canvas: HTMLCanvasElement, slices: Slice[]): () => void {
  const style = getComputedStyle(canvas);
  const chart = new Chart(canvas, {
    type: 'pie',
    data: {
      labels: slices.map(({ label }) => label),
      datasets: [
        {
          data: slices.map(({ value }) => value),
          backgroundColor: slices.map(({ paint }) => style.getPropertyValue(`--paint-${paint}`)),
          borderWidth: 0,
        },
      ],
    },
    options: { layout: { padding: 2 }, ...(prefersReducedMotion() && { animation: false }) },
  });
  return () => chart.destroy();
}
