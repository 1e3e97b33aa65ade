const SIGNED = new Intl.NumberFormat('en', { maximumFractionDigits: 1, signDisplay: 'exceptZero' });
const PERCENT = new Intl.NumberFormat('en', { style: 'percent' });
const MOMENT = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

export const formatSigned = (value: number): string => SIGNED.format(value).replace('-', '−');
export const formatPercent = (rate: number): string => PERCENT.format(rate);
export const formatMoment = (time: string): string => MOMENT.format(new Date(time));
