import { isRecord } from '../../core/engine/schemas.ts';
import { capitalised, titled } from './format.ts';

/**
 * Any JSON as a phrase: `{ type: 'bid', coins: 3 }` as "Bid: coins 3". A field called `seat` is
 * given by its holder's name.
 */
export function inWords(value: unknown, names: readonly string[] = []): string {
  if (!isRecord(value)) return valueInWords(value, names);
  const { type, ...fields } = value;
  if (typeof type !== 'string') return capitalised(fieldsInWords(value, names));
  return [titled(type), fieldsInWords(fields, names)].filter(Boolean).join(': ');
}

export function valueInWords(value: unknown, names: readonly string[] = []): string {
  if (Array.isArray(value)) return `[${value.map((item) => valueInWords(item, names)).join(', ')}]`;
  if (isRecord(value)) return `(${fieldsInWords(value, names)})`;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return typeof value === 'string' || typeof value === 'number' ? String(value) : 'none';
}

/** The name of whoever holds the seat, if the field is a number called `seat`. */
export function seatNameIn(
  field: string,
  value: unknown,
  names: readonly string[],
): string | undefined {
  return field === 'seat' && typeof value === 'number' ? names[value] : undefined;
}

function fieldsInWords(fields: Record<string, unknown>, names: readonly string[]): string {
  const phrases = Object.entries(fields).map(
    ([name, value]) =>
      seatNameIn(name, value, names) ??
      `${titled(name).toLowerCase()} ${valueInWords(value, names)}`,
  );
  return phrases.join(', ');
}
