// Copies as JSON would give them back, so that a step sees the same whether or not its state was
// stored in between. What is not plain, such as the dice, is passed on as it is.
import { isPlain } from './json.ts';

/** `Object.isFrozen` would not do, since a game's constant may be frozen only at its top. */
const frozenCopies = new WeakSet<object>();

export function copyOf<Value>(value: Value): Value {
  return copy(value, false) as Value;
}

/** One of its own results is given back as it is. */
export function frozenCopyOf<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return copyOf(value);
  if (frozenCopies.has(value)) return value;
  const frozen = copy(value, true) as object;
  frozenCopies.add(frozen);
  return frozen as Value;
}

function copy(value: unknown, freezes: boolean): unknown {
  // JSON has no -0.
  if (typeof value !== 'object' || value === null) return value === 0 ? 0 : value;
  if (!isPlain(value)) return value;
  const result = Array.isArray(value)
    ? value.map((item) => copy(item, freezes))
    : copyFields(value as Record<string, unknown>, freezes);
  return freezes ? Object.freeze(result) : result;
}

function copyFields(fields: Record<string, unknown>, freezes: boolean): object {
  // Spreading keeps a key such as `__proto__` as data, where assigning it to a new object would not.
  const result = { ...fields };
  for (const key in result) {
    const field = result[key];
    if (field === undefined) delete result[key];
    else if (typeof field === 'object' || field === 0) result[key] = copy(field, freezes);
  }
  return result;
}
