import type { VNode } from 'preact';
import { formatCount } from '../text/format.ts';
import { findCard } from './catalog.ts';
import type { Catalog } from './types.ts';

export function ManaCurve({ catalog, cards }: { catalog: Catalog; cards: string[] }): VNode {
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
    <div class="mana-curve" role="img" aria-label={`Mana curve: ${summary || 'empty'}`}>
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
