// Fields with a description, and perhaps the value that a made-up example gives them.
import * as z from 'zod/mini';
import type { Schema } from '../../core/engine/game.ts';
import { described } from '../../core/engine/schemas.ts';
import { TIME } from './examples.ts';

export function field<Given extends Schema>(
  schema: Given,
  description: string,
  example?: unknown,
): Given {
  return described(schema, { description, ...(example !== undefined && { examples: [example] }) });
}

export function text(description: string, example?: string): z.ZodMiniString<string> {
  return field(z.string(), description, example);
}

export function int(description: string, example?: number): z.ZodMiniNumberFormat {
  return field(z.int(), description, example);
}

export function flag(description: string, example?: boolean): z.ZodMiniBoolean<boolean> {
  return field(z.boolean(), description, example);
}

export function list<Item extends Schema>(
  item: Item,
  description: string,
  example?: unknown[],
): z.ZodMiniArray<Item> {
  return field(z.array(item), description, example);
}

export function optional<Value extends Schema>(
  value: Value,
  description: string,
): z.ZodMiniOptional<Value> {
  return field(z.optional(value), description);
}

export function nullable<Value extends Schema>(
  value: Value,
  description: string,
  example?: unknown,
): z.ZodMiniNullable<Value> {
  return field(z.nullable(value), description, example);
}

export function time(description: string): z.ZodMiniString<string> {
  return described(text(description, TIME), { format: 'date-time' });
}

export function timeOrNull(description: string): z.ZodMiniNullable<z.ZodMiniString<string>> {
  return described(nullable(z.string(), description, null), { format: 'date-time' });
}

/** A copy in which these fields have these examples. */
export function withExamples<Given extends z.ZodMiniObject>(
  schema: Given,
  examples: Record<string, unknown>,
): Given {
  const changed = Object.entries<Schema>(schema.shape)
    .filter(([name]) => name in examples)
    .map(([name, value]) => [name, described(value, { examples: [examples[name]] })] as const);
  return z.extend(schema, Object.fromEntries(changed)) as unknown as Given;
}
