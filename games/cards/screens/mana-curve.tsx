import type { ReactNode } from 'react';
import { formatCount } from 'turnkeep/ui';
import type { Catalog } from './api.ts';
import { findCard } from './catalog.ts';

export function ManaCurve({ catalog, cards }: { catalog: Catalog; cards: string[] }): ReactNode {
  const costs = [...new Set(catalog.cards.map(({ cost }) => cost))].sort(
    (one, other) => one - other,
  );
  const columns = costs.map((cost) => ({
    cost,
    count: cards.filter((id) => findCard(catalog, id)?.cost === cost).length,
  }));
  const tallest = Math.max(1, ...columns.map(({ count }) => count));
  const filled = columns.filter(({ count }) => count > 0);
  const summary = filled
    .map(({ cost, count }) => `${formatCount(count, 'card')} at ${cost}`)
    .join(', ');
  return (
    <div className="mana-curve" role="img" aria-label={`Mana curve: ${summary || 'empty'}`}>
      {columns.map(({ cost, count }) => (
        <span key={cost} style={{ '--share': count / tallest }}>
          <b>{count || ''}</b>
          <i />
          {cost}
        </span>
      ))}
    </div>
  );
}
