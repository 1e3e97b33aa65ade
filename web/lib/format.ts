const NUMBER = new Intl.NumberFormat('en', { maximumFractionDigits: 1 });
const SIGNED = new Intl.NumberFormat('en', { maximumFractionDigits: 1, signDisplay: 'exceptZero' });
const PERCENT = new Intl.NumberFormat('en', { style: 'percent' });
const MOMENT = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

const SECONDS_IN = { day: 86_400, hour: 3600, minute: 60, second: 1 };

export const formatNumber = (value: number): string => NUMBER.format(value);
export const formatSigned = (value: number): string => SIGNED.format(value).replace('-', '−');
export const formatPercent = (rate: number): string => PERCENT.format(rate);
export const formatMoment = (time: string): string => MOMENT.format(new Date(time));

export function counted(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** In the largest unit of which there are at least two, so that little is rounded away. */
export function formatDuration(seconds: number): string {
  const [unit, length] = Object.entries(SECONDS_IN).find(([, length]) => seconds >= 2 * length) ?? [
    'second',
    1,
  ];
  return counted(Math.floor(seconds / length), unit);
}

/** `timed-out` as "Timed out". */
export function titled(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' ');
}

export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}
