// From zod to JSON Schema, for the list of games.
import * as z from 'zod/mini';
import type { Schema } from '../core/engine/game.ts';
import { standInFor } from '../core/engine/schemas.ts';

export type Direction = 'input' | 'output';

interface Conversion {
  zodSchema: Schema;
  jsonSchema: z.core.JSONSchema.BaseSchema;
  io: Direction;
}

/**
 * Zod's metadata without its ids. Zod would move a schema that has one to `$defs`, and it refuses an
 * id that two schemas have, as those of two rules versions may.
 */
export class WithoutIds extends z.core.$ZodRegistry<z.core.GlobalMeta> {
  override get(schema: Schema): z.core.GlobalMeta {
    const { id: _id, ...rest } = z.globalRegistry.get(schema) ?? {};
    return rest;
  }
}

export function jsonSchemaOf(schema: Schema, io: Direction): Record<string, unknown> {
  const override = (conversion: Omit<Conversion, 'io'>): void =>
    adjustSchema({ ...conversion, io });
  return {
    ...z.toJSONSchema(schema, { io, metadata: new WithoutIds(), unrepresentable: 'any', override }),
  };
}

function adjustSchema({ zodSchema, jsonSchema, io }: Conversion): void {
  const standIn = standInFor(zodSchema);
  if (standIn) {
    const { $schema: _dialect, ...converted } = jsonSchemaOf(standIn, io);
    Object.assign(jsonSchema, converted);
  }
  omitSafeBounds(jsonSchema);
  if (io === 'output') open(zodSchema, jsonSchema);
}

/** Every integer is a safe one; saying so at each would double a document. */
export function omitSafeBounds(schema: Conversion['jsonSchema']): void {
  if (schema.minimum === Number.MIN_SAFE_INTEGER) delete schema.minimum;
  if (schema.maximum === Number.MAX_SAFE_INTEGER) delete schema.maximum;
}

/** Lets a reply gain fields, and a union on `type` gain members. */
function open(source: Schema, schema: Conversion['jsonSchema']): void {
  if (schema.additionalProperties === false) delete schema.additionalProperties;
  const known = source instanceof z.core.$ZodDiscriminatedUnion && source._zod.propValues?.type;
  if (!known) return;
  const type = { type: 'string', not: { enum: [...known].map(String) } } as const;
  schema.oneOf = [
    ...(schema.oneOf ?? []),
    { type: 'object', properties: { type }, required: ['type'] },
  ];
}
