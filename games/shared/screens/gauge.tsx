import type { ReactNode } from 'react';
import { formatNumber } from 'turnkeep/ui';
import './gauge.css';

export interface GaugeProps {
  label: string;
  value: number;
  full: number;
  tone: 'life' | 'mana' | 'plain';
}

/** So that a bar is empty only when nothing is left. */
const MIN_SHARE = 0.02;

export function Bar({ value, full, tone }: Omit<GaugeProps, 'label'>): ReactNode {
  const share = value > 0 && full > 0 ? Math.min(1, Math.max(MIN_SHARE, value / full)) : 0;
  return <span className={`bar ${tone}`} style={{ '--share': share }} />;
}

export function Gauge({ label, value, full, tone }: GaugeProps): ReactNode {
  return (
    <div
      className="gauge"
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
