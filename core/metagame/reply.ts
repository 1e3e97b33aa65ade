// Cuts an action's reply down to what its schema declares. Parsing would not do: `run` gives the
// schema's output, which a transform would change a second time, and a bound that has been tightened
// would refuse what was stored before.
import * as z from 'zod/mini';
import type { Schema } from '../engine/game.ts';
import { isRecord, standInFor } from '../engine/schemas.ts';
import { formatPath } from '../engine/validation/path.ts';
import { definitionOf, innerOf, partOf } from '../engine/validation/schema-parts.ts';

/** It is returned and not thrown, since most options of a union give one. */
export class Misfit {
  private readonly path: (string | number)[] = [];
  private readonly reason: string;

  constructor(reason: string) {
    this.reason = reason;
  }

  under(key: string | number): this {
    this.path.unshift(key);
    return this;
  }

  describe(): string {
    return `${formatPath(['reply', ...this.path])}: ${this.reason}`;
  }
}

/** Gives a `Misfit` if a part is missing, or is not of the declared type. */
export function declaredPartOf(given: Schema, returned: unknown): unknown {
  const schema = standInFor(given) ?? given;
  const definition = definitionOf(schema);
  const value = asSent(returned);
  const valueIf = (fits: boolean): unknown => (fits ? value : wrongType(value));
  switch (definition.type) {
    case 'any':
    case 'unknown':
    case 'custom':
      return value;
    case 'string':
    case 'template_literal':
    case 'date':
      return valueIf(typeof value === 'string');
    case 'number':
      return valueIf(Number.isFinite(value));
    case 'boolean':
    case 'success':
      return valueIf(typeof value === 'boolean');
    case 'void':
      return valueIf(value === undefined);
    case 'object':
    case 'record':
      return isRecord(value) ? declaredFields(definition, value) : wrongType(value);
    case 'array':
    case 'tuple':
      return Array.isArray(value) ? declaredItems(definition, value) : wrongType(value);
    case 'union':
      return fullestOption(definition, value);
    case 'intersection':
      return merged(
        declaredPartOf(definition.left, value),
        declaredPartOf(definition.right, value),
      );
    case 'pipe':
      return declaredPartOf(definition.out, value);
    case 'transform':
      return hasFields(value)
        ? new Misfit('A transform declares no fields. Follow it with `.pipe(schema)`.')
        : value;
    case 'catch':
      return declaredPartOf(definition.innerType, value);
    case 'optional':
      if (value === undefined) return value;
      break;
    case 'nullable':
      if (value === null) return value;
      break;
    case 'default':
    case 'prefault':
      if (value === undefined) return z.safeParse(schema, value).data;
      break;
    default:
  }
  const inner = innerOf(schema);
  if (inner) return declaredPartOf(inner, value);
  return valueIf(schema._zod.values?.has(value as z.core.util.Primitive) ?? false);
}

function asSent(value: unknown): unknown {
  const { toJSON } = isRecord(value) ? value : {};
  return typeof toJSON === 'function' ? toJSON.call(value) : value;
}

function wrongType(value: unknown): Misfit {
  return new Misfit(value === undefined ? 'Is required.' : 'Is not of the declared type.');
}

function hasFields(value: unknown): boolean {
  return Array.isArray(value) ? value.some(hasFields) : isRecord(asSent(value));
}

function declaredFields(
  definition: z.core.$ZodObjectDef | z.core.$ZodRecordDef,
  value: object,
): object {
  const fields = new Map<string, unknown>(Object.entries(value));
  if (definition.type === 'object') {
    for (const key in definition.shape) if (!fields.has(key)) fields.set(key, undefined);
  }
  const listed = definition.type === 'record' ? definition.keyType._zod.values : undefined;
  const kept: [string, unknown][] = [];
  for (const [key, field] of fields) {
    const schema = partOf(definition, key);
    if (!schema || (listed && !listed.has(key) && !listed.has(Number(key)))) continue;
    // JSON leaves it out, and no schema has asked for it by name.
    if (field === undefined && !('shape' in definition && key in definition.shape)) continue;
    const part = declaredPartOf(schema, field);
    if (part instanceof Misfit) return part.under(key);
    if (part !== undefined) kept.push([key, part]);
  }
  return Object.fromEntries(kept);
}

function declaredItems(
  definition: z.core.$ZodArrayDef | z.core.$ZodTupleDef,
  items: unknown[],
): object {
  const length = Math.max(items.length, definition.type === 'tuple' ? definition.items.length : 0);
  const kept: unknown[] = [];
  for (let index = 0; index < length; index++) {
    const part = declaredPartOf(partOf(definition, index) ?? z.never(), items[index]);
    if (part instanceof Misfit) return part.under(index);
    if (index < items.length || part !== undefined) kept.push(part);
  }
  return kept;
}

/** The first option that fits could drop fields that a later one declares. */
function fullestOption(definition: z.core.$ZodUnionDef, value: unknown): unknown {
  const { discriminator: tag } = definition as Partial<z.core.$ZodDiscriminatedUnionDef>;
  const isTagged = ({ _zod }: Schema): boolean =>
    tag === undefined ||
    (isRecord(value) && _zod.propValues?.[tag]?.has(value[tag] as z.core.util.Primitive) !== false);
  const parts = definition.options.filter(isTagged).map((option) => declaredPartOf(option, value));
  const fitting = parts.filter((part) => !(part instanceof Misfit));
  if (fitting.length === 0) return parts.length === 1 ? parts[0] : wrongType(value);
  const sizeOf = (part: unknown): number => JSON.stringify([part]).length;
  return fitting.reduce((best, part) => (sizeOf(part) > sizeOf(best) ? part : best));
}

/** Both are parts of one value. */
function merged(left: unknown, right: unknown): unknown {
  if (left instanceof Misfit || right === undefined) return left;
  if (Array.isArray(left) && Array.isArray(right)) {
    return left.map((item, index) => merged(item, right[index]));
  }
  if (right instanceof Misfit || !isRecord(left) || !isRecord(right)) return right;
  const fields = new Map(Object.entries(left));
  for (const [key, field] of Object.entries(right)) fields.set(key, merged(fields.get(key), field));
  return Object.fromEntries(fields);
}
