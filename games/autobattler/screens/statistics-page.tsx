import type { ReactNode } from 'react';
import { sumOf } from 'turnkeep/kit';
import { useRead } from 'turnkeep/react';
import { Empty, formatCount, Loaded, paintOf, Panel, titled } from 'turnkeep/ui';
import { formatPercent } from '../../shared/screens/format.ts';
import { useApi, type ClassId, type Statistics } from './api.ts';
import { PAINTS } from './portrait.tsx';

interface Slice {
  label: string;
  value: number;
  paint: number;
}

interface PieData {
  title: string;
  slices: Slice[];
}

const LOSS_PAINT = 7;

export function StatisticsPage(): ReactNode {
  const api = useApi();
  return (
    <Loaded from={useRead('statistics', () => api.getStatistics())}>
      {(statistics) => (
        <>
          {Object.entries(piesOf(statistics)).map(([title, pies]) => (
            <Panel key={title} title={title}>
              <div className="pies">
                {pies.map((pie) => (
                  <Pie key={pie.title} {...pie} />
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

function Pie({ title, slices }: PieData): ReactNode {
  const total = sumOf(slices, ({ value }) => value);
  return (
    <div className="pie">
      <h3>{title}</h3>
      {total === 0 ? (
        <Empty icon="swords">No fights yet.</Empty>
      ) : (
        <>
          <div
            className="pie-chart"
            style={{ background: `conic-gradient(${sectorsOf(slices, total)})` }}
            role="img"
            aria-label={`${title}: a pie chart of ${formatCount(total, 'fight')}`}
          />
          <ul className="legend">
            {slices.map(({ label, value, paint }) => (
              <li key={label} style={paintOf(paint)}>
                {label} <strong>{formatPercent(value / total)}</strong>{' '}
                <span className="muted">({value})</span>
              </li>
            ))}
          </ul>
        </>
      )}
    </div>
  );
}

/** Each colour begins where the one before it ends. */
function sectorsOf(slices: Slice[], total: number): string {
  const sectors = slices.map(({ paint }, index) => {
    const upToHere = sumOf(slices.slice(0, index + 1), ({ value }) => value);
    return `var(--paint-${paint}) 0 ${upToHere / total}turn`;
  });
  return sectors.join();
}
