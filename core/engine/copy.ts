// Copies as JSON would give them back, so that a step sees the same whether or not its state was
// stored in between. What is not plain, such as the dice, is passed on as it is.
import { isPlain, MAX_DEPTH } from './json.ts';

const OWN_FIELD = { enumerable: true, writable: true, configurable: true };

class TooDeep extends RangeError {
  override readonly message = 'A value contains itself, or is nested too deeply.';
}

/** Whether the latest copy met anything that JSON might not hold. */
let hasDoubt = false;

export function copyOf<Value>(value: Value): Value {
  return copy(value, false, 0) as Value;
}

export function frozenCopyOf<Value>(value: Value): Value {
  return copy(value, true, 0) as Value;
}

/** Calls `inspect` only if the value may not be plain JSON, which saves a second walk over it. */
export function checkedCopyOf<Value>(value: Value, inspect: () => void): Value {
  hasDoubt = false;
  try {
    const frozen = frozenCopyOf(value);
    if (!hasDoubt) return frozen;
    inspect();
    return frozen;
  } catch (error) {
    if (error instanceof TooDeep) inspect();
    throw error;
  }
}

function copy(value: unknown, freezes: boolean, depth: number): unknown {
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value;
  // JSON has no -0.
  if (typeof value === 'number' && Number.isFinite(value)) return value + 0;
  if (depth > MAX_DEPTH) throw new TooDeep();
  if (typeof value !== 'object' || !isPlain(value)) {
    hasDoubt = true;
    return value;
  }
  const result = Array.isArray(value)
    ? copyItems(value, freezes, depth + 1)
    : copyFields(value as Record<string, unknown>, freezes, depth + 1);
  return freezes ? Object.freeze(result) : result;
}

function copyItems(items: readonly unknown[], freezes: boolean, depth: number): unknown[] {
  const result: unknown[] = [];
  for (const item of items) result.push(copy(item, freezes, depth));
  return result;
}

function copyFields(fields: Record<string, unknown>, freezes: boolean, depth: number): object {
  const result: Record<string, unknown> = {};
  for (const key in fields) {
    const field = fields[key];
    if (field === undefined) continue;
    const value = copy(field, freezes, depth);
    // Assigning to this key would change the object's prototype instead.
    if (key === '__proto__') Object.defineProperty(result, key, { ...OWN_FIELD, value });
    else result[key] = value;
  }
  return result;
}
