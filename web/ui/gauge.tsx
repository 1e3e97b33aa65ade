import type { VNode } from 'preact';
import { formatNumber } from '../lib/format.ts';

export interface GaugeProps {
  label: string;
  value: number;
  full: number;
  tone: 'life' | 'mana' | 'plain';
}

export function Bar({ value, full, tone }: Omit<GaugeProps, 'label'>): VNode {
  const share = full > 0 ? Math.min(1, Math.max(0, value / full)) : 0;
  return <span class={`bar ${tone}`} style={{ '--share': share }} />;
}

export function Gauge({ label, value, full, tone }: GaugeProps): VNode {
  const shown = Math.max(0, value);
  return (
    <div
      class="gauge"
      role="meter"
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={full}
      aria-valuenow={shown}
    >
      <span>{label}</span>
      <span>
        <strong>{formatNumber(shown)}</strong> / {formatNumber(full)}
      </span>
      <Bar value={value} full={full} tone={tone} />
    </div>
  );
}
