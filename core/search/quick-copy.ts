// The search copies the state at every step, which costs more than the step. This is more than twice as
// fast as `copyOf`, since it trusts the value to be plain JSON, as that of a stored step has to be.

export function quickCopyOf<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  return (Array.isArray(value) ? copyItems(value) : copyFields(value)) as Value;
}

function copyItems(items: readonly unknown[]): unknown[] {
  const copy = items.slice();
  for (let index = 0; index < items.length; index++) {
    const item = items[index];
    if (typeof item === 'object') copy[index] = quickCopyOf(item);
  }
  return copy;
}

function copyFields(fields: object): object {
  const copy: Record<string, unknown> = { ...fields };
  for (const key in copy) {
    const field = copy[key];
    if (typeof field === 'object') copy[key] = quickCopyOf(field);
  }
  return copy;
}
