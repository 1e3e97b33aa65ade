import type { VNode } from 'preact';
import { formatNumber } from '../text/format.ts';

export interface GaugeProps {
  label: string;
  value: number;
  full: number;
  tone: 'life' | 'mana' | 'plain';
}

/** So that a bar is empty only when nothing is left. */
const MIN_SHARE = 0.02;

export function Bar({ value, full, tone }: Omit<GaugeProps, 'label'>): VNode {
  const share = value > 0 && full > 0 ? Math.min(1, Math.max(MIN_SHARE, value / full)) : 0;
  return <span class={`bar ${tone}`} style={{ '--share': share }} />;
}

export function Gauge({ label, value, full, tone }: GaugeProps): VNode {
  return (
    <div
      class="gauge"
      role="meter"
      aria-label={label}
      aria-valuemin={Math.min(0, value)}
      aria-valuemax={full}
      aria-valuenow={value}
    >
      <span>{label}</span>
      <span>
        <strong>{formatNumber(value)}</strong> / {formatNumber(full)}
      </span>
      <Bar value={value} full={full} tone={tone} />
    </div>
  );
}
