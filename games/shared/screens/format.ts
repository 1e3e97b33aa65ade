const SIGNED = new Intl.NumberFormat('en', { maximumFractionDigits: 1, signDisplay: 'exceptZero' });
const PERCENT = new Intl.NumberFormat('en', { style: 'percent' });

export const formatSigned = (value: number): string => SIGNED.format(value).replace('-', '−');
export const formatPercent = (rate: number): string => PERCENT.format(rate);
