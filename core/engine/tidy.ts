import type * as z from 'zod/mini';
import { isRecord } from './schemas.ts';
import { folded } from './text.ts';

type Schema = z.core.$ZodType;

/**
 * Rewrites input as people send it into the spelling that the schema wants: keywords in any case
 * or with stray spaces, and null for an optional field. Schemas thus stay plain and exact.
 */
export function tidy(schema: Schema, value: unknown): unknown {
  const definition = definitionOf(schema);
  switch (definition.type) {
    case 'optional':
    case 'default':
    case 'prefault':
    case 'nullable':
      return tidy(definition.innerType, value);
    case 'pipe':
      return tidy(definition.in, value);
    case 'enum':
    case 'literal':
      return keywordFor(schema, value) ?? value;
    case 'array':
      return Array.isArray(value) ? value.map((item) => tidy(definition.element, item)) : value;
    case 'tuple':
      return Array.isArray(value) ? tidyTuple(definition.items, value) : value;
    case 'object':
      return isRecord(value) ? tidyObject(definition.shape, value) : value;
    case 'record':
      return isRecord(value) ? tidyRecord(definition, value) : value;
    case 'union':
      return tidyUnion(definition, value);
    default:
      return value;
  }
}

function definitionOf(schema: Schema): z.core.$ZodTypes['_zod']['def'] {
  return (schema as z.core.$ZodTypes)._zod.def;
}

function keywordFor(schema: Schema | undefined, value: unknown): string | undefined {
  if (typeof value !== 'string') return undefined;
  const wanted = folded(value);
  for (const keyword of schema?._zod.values ?? []) {
    if (typeof keyword === 'string' && folded(keyword) === wanted) return keyword;
  }
  return undefined;
}

function tidyTuple(items: readonly Schema[], values: unknown[]): unknown[] {
  return values.map((value, index) => (items[index] ? tidy(items[index], value) : value));
}

function tidyObject(shape: z.core.$ZodShape, value: Record<string, unknown>): unknown {
  const entries = Object.entries(value).flatMap(([key, field]): [string, unknown][] => {
    const schema = Object.hasOwn(shape, key) ? shape[key] : undefined;
    if (!schema) return [[key, field]];
    return field === null && schema._zod.optin ? [] : [[key, tidy(schema, field)]];
  });
  return Object.fromEntries(entries);
}

function tidyRecord(definition: z.core.$ZodRecordDef, value: Record<string, unknown>): unknown {
  const tidied = new Map<string, unknown>();
  for (const [key, field] of Object.entries(value)) {
    const keyword = keywordFor(definition.keyType, key) ?? key;
    // A second spelling of one keyword keeps its own, and so is refused as an unknown key.
    const isTaken = Object.hasOwn(value, keyword) || tidied.has(keyword);
    tidied.set(isTaken ? key : keyword, tidy(definition.valueType, field));
  }
  return Object.fromEntries(tidied);
}

function tidyUnion(definition: z.core.$ZodUnionDef, value: unknown): unknown {
  if (!('discriminator' in definition)) {
    return definition.options.reduce((tidied, option) => tidy(option, tidied), value);
  }
  const key = String(definition.discriminator);
  const option = definition.options.find((candidate) => {
    const fields = definitionOf(candidate);
    return isRecord(value) && fields.type === 'object' && keywordFor(fields.shape[key], value[key]);
  });
  return option ? tidy(option, value) : value;
}
