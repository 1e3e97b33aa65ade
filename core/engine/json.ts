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
export const MAX_DEPTH = 200;

/** The first value that would not come back from JSON as it went in. A field may be undefined. */
export function findNonJson(value: unknown): NonJson | undefined {
  return findFault(value, 0, (part) => {
    if (typeof part !== 'object') return scalarFault(part);
    return part === null || isPlain(part) ? undefined : instanceOf(part);
  });
}

/** The first value that JSON would refuse or empty. For what is only sent, and never read back. */
export function findUnsendable(value: unknown): NonJson | undefined {
  return findFault(value, 0, (part) => {
    if (typeof part === 'bigint') return 'a bigint';
    const isEmptied = part instanceof Map || part instanceof Set || part instanceof Promise;
    return isEmptied && !('toJSON' in part) ? instanceOf(part) : undefined;
  });
}

function findFault(
  value: unknown,
  depth: number,
  faultOf: (value: unknown) => string | undefined,
): NonJson | undefined {
  const kind = depth === MAX_DEPTH ? 'a value that contains itself' : faultOf(value);
  if (kind !== undefined) return { path: [], kind };
  if (typeof value !== 'object' || value === null) return undefined;
  const isList = Array.isArray(value);
  const fields = value as Record<string | number, unknown>;
  if (!isList && typeof fields.toJSON === 'function' && !isPlain(value)) return undefined;
  for (const key of isList ? value.keys() : Object.keys(value)) {
    const field = fields[key];
    const found = isList || field !== undefined ? findFault(field, depth + 1, faultOf) : undefined;
    if (found) return { ...found, path: [key, ...found.path] };
  }
  return undefined;
}

/** A list, or an object of no class. */
export function isPlain(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return Array.isArray(value) || prototype === null || Object.getPrototypeOf(prototype) === null;
}

function instanceOf(value: object): string {
  return `an instance of ${value.constructor.name}`;
}

function scalarFault(value: unknown): string | undefined {
  if (typeof value === 'string' || typeof value === 'boolean') return undefined;
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : String(value);
  return value === undefined ? 'undefined' : `a ${typeof value}`;
}

/** Undefined if the text is not JSON. */
export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
