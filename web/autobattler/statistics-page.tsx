import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { sumOf } from '../../core/engine/lists.ts';
import { paintOf } from '../art/paint.ts';
import { useLoad } from '../hooks/use-load.ts';
import { useClient } from '../session/session.ts';
import { formatCount, formatPercent, titled } from '../text/format.ts';
import { Panel } from '../ui/layout.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import type { drawPie, Slice } from './draw-pie.ts';
import { PAINTS } from './portrait.tsx';
import type { ClassId, Statistics } from './types.ts';

interface PieData {
  title: string;
  slices: Slice[];
}

const LOSS_PAINT = 7;

export function StatisticsPage(): VNode {
  const { autobattler } = useClient();
  const loading = useLoad(() =>
    Promise.all([autobattler.getStatistics(), import('./draw-pie.ts')]),
  );
  return (
    <Loaded from={loading}>
      {([statistics, { drawPie }]) => (
        <>
          {Object.entries(piesOf(statistics)).map(([title, pies]) => (
            <Panel key={title} title={title}>
              <div class="pies">
                {pies.map((pie) => (
                  <Pie key={pie.title} {...pie} draw={drawPie} />
                ))}
              </div>
            </Panel>
          ))}
          <small>Every player's fights count, except draws and fights within one class.</small>
        </>
      )}
    </Loaded>
  );
}

function piesOf({ classes, pairings }: Statistics): Record<string, PieData[]> {
  return {
    'By class': Object.entries(classes).map(([id, { wins, losses }]) => ({
      title: titled(id),
      slices: [
        { label: 'Won', value: wins, paint: PAINTS[id as ClassId] },
        { label: 'Lost', value: losses, paint: LOSS_PAINT },
      ],
    })),
    'By pairing': pairings.map(({ classes: pair, wins }) => ({
      title: titled(pair.join(' against ')),
      slices: pair.map((id, side) => ({
        label: titled(id),
        value: wins[side] ?? 0,
        paint: PAINTS[id],
      })),
    })),
  };
}

function Pie({ title, slices, draw }: PieData & { draw: typeof drawPie }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => (canvas.current ? draw(canvas.current, slices) : undefined), [slices]);
  const total = sumOf(slices, ({ value }) => value);
  return (
    <div class="pie">
      <h3>{title}</h3>
      {total === 0 ? (
        <Empty icon="swords">No fights yet.</Empty>
      ) : (
        <>
          <div class="pie-frame">
            <canvas
              ref={canvas}
              role="img"
              aria-label={`${title}: a pie chart of ${formatCount(total, 'fight')}`}
            />
          </div>
          <ul class="legend">
            {slices.map(({ label, value, paint }) => (
              <li key={label} style={paintOf(paint)}>
                {label} <strong>{formatPercent(value / total)}</strong>{' '}
                <span class="muted">({value})</span>
              </li>
            ))}
          </ul>
        </>
      )}
    </div>
  );
}
