const NUMBER = new Intl.NumberFormat('en', { maximumFractionDigits: 1 });
const MOMENT = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });
const LIST = new Intl.ListFormat('en-GB');
const ORDINAL = new Intl.PluralRules('en', { type: 'ordinal' });
const ORDINAL_ENDINGS: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };

const SECONDS_IN = { day: 86_400, hour: 3600, minute: 60, second: 1 };

/**
 * In English, to one decimal place at most.
 *
 * @example
 * formatNumber(1234.56); // '1,234.6'
 */
export const formatNumber = (value: number): string => NUMBER.format(value);
export const formatMoment = (time: string): string => MOMENT.format(new Date(time));
export const formatList = (items: readonly string[]): string => LIST.format(items);

export function formatOrdinal(place: number): string {
  return `${formatNumber(place)}${ORDINAL_ENDINGS[ORDINAL.select(place)] ?? 'th'}`;
}

/**
 * A number with its noun, which is plural unless the number is 1.
 *
 * @example
 * formatCount(2, 'hero', 'heroes'); // '2 heroes'
 */
export function formatCount(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : plural}`;
}

/** In the largest unit of which there are at least two, so that little is rounded away. */
export function formatDuration(seconds: number): string {
  const [unit, length] = Object.entries(SECONDS_IN).find(([, length]) => seconds >= 2 * length) ?? [
    'second',
    1,
  ];
  return formatCount(Math.floor(seconds / length), unit);
}

/** In the largest unit that rounds nothing away. */
export function formatExactDuration(seconds: number): string {
  const units = Object.entries(SECONDS_IN);
  const [unit, length] = units.find(([, size]) => seconds % size === 0) ?? ['second', 1];
  return formatCount(seconds / length, unit);
}

/**
 * An id or the name of a field, as words.
 *
 * @example
 * titled('timed-out'); // 'Timed out'
 * titled('maxLife'); // 'Max life'
 */
export function titled(id: string): string {
  const words = id
    .replaceAll(/(?<=\w)[-_]/g, ' ')
    .replaceAll(/(?<=[a-z])[A-Z](?=[a-z]|$)/g, (capital) => ` ${capital.toLowerCase()}`);
  return capitalised(words);
}

export function capitalised(phrase: string): string {
  return phrase.charAt(0).toUpperCase() + phrase.slice(1);
}

/** In the language itself. */
export function languageName(code: string): string {
  try {
    return titled(new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code);
  } catch {
    return code;
  }
}
