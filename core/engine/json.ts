import { isRecord } from './schemas.ts';

/** Equal for equal JSON, whatever the order of its keys. */
export function canonicalJson(value: unknown): string {
  const sorted = (_key: string, field: unknown): unknown =>
    isRecord(field)
      ? Object.fromEntries(Object.entries(field).sort(([a], [b]) => (a < b ? -1 : 1)))
      : field;
  return value === undefined ? 'nothing' : JSON.stringify(value, sorted);
}

export function isSameJson(first: unknown, second: unknown): boolean {
  return canonicalJson(first) === canonicalJson(second);
}

export interface NonJson {
  path: PropertyKey[];
  /** Such as `a Map` or `NaN`. */
  kind: string;
}

/** Far deeper than any state, and the cheapest way to notice one that contains itself. */
const MAX_DEPTH = 200;

/** The first value that would not come back from JSON as it went in. A field may be undefined. */
export function findNonJson(value: unknown, depth = 0): NonJson | undefined {
  if (typeof value !== 'object') return scalarFault(value);
  if (value === null) return undefined;
  if (depth === MAX_DEPTH) return { path: [], kind: 'a value that contains itself' };
  const isList = Array.isArray(value);
  const prototype: unknown = Object.getPrototypeOf(value);
  if (!isList && prototype !== null && Object.getPrototypeOf(prototype) !== null) {
    return { path: [], kind: `an instance of ${value.constructor.name}` };
  }
  const fields = value as Record<string | number, unknown>;
  for (const key of isList ? value.keys() : Object.keys(value)) {
    const field = fields[key];
    const found = isList || field !== undefined ? findNonJson(field, depth + 1) : undefined;
    if (found) return { ...found, path: [key, ...found.path] };
  }
  return undefined;
}

function scalarFault(value: unknown): NonJson | undefined {
  if (typeof value === 'string' || typeof value === 'boolean') return undefined;
  if (typeof value === 'number') {
    return Number.isFinite(value) ? undefined : { path: [], kind: String(value) };
  }
  return { path: [], kind: value === undefined ? 'undefined' : `a ${typeof value}` };
}

/** Undefined if the text is not JSON. */
export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
