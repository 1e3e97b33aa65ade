// From zod to JSON Schema, with all written out in place but for what is recursive.
import * as z from 'zod/mini';
import type { Schema } from '../../core/engine/game.ts';
import { standInFor } from '../../core/engine/schemas.ts';
import { definitionOf } from '../../core/engine/validation/schema-parts.ts';
import { omitSafeBounds, type Direction } from '../json-schema.ts';
import { timeSchema } from '../match-shapes.ts';
import type { JsonSchema } from './document.ts';

export interface Converted extends JsonSchema {
  /** What a game's author registered with `.meta({ id })`. */
  declared?: { id: string; description?: string | undefined };
}

/** Hides ids from zod, which refuses one that two schemas have, as two rules versions may. */
class Metadata extends z.core.$ZodRegistry<Record<string, unknown>> {
  override get(schema: Schema): Record<string, unknown> {
    const { id: _id, ...rest } = z.globalRegistry.get(schema) ?? {};
    const declared = declarationOf(schema);
    return { ...rest, ...(declared && { declared }) };
  }
}

function declarationOf(schema: Schema): Converted['declared'] {
  const { id, description } = z.globalRegistry.get(schema) ?? {};
  if (id !== undefined) return { id, description };
  // `.describe()` makes a copy that shares its parent's definition.
  const { parent, def } = schema._zod;
  return parent?._zod.def === def ? declarationOf(parent) : undefined;
}

export function convert(schema: Schema, io: Direction): Converted {
  // As a field, a recursive schema goes to `$defs` like any other, and not to the root.
  const { properties, $defs } = z.toJSONSchema(z.object({ root: schema }), {
    io,
    metadata: new Metadata(),
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      const standIn = standInFor(zodSchema);
      if (standIn) Object.assign(jsonSchema, convert(standIn, io));
      markTime(zodSchema, jsonSchema as JsonSchema);
      omitSafeBounds(jsonSchema);
      // A tuple's `maxItems` says the same, and openapi-python-client refuses this form.
      if (jsonSchema.items === false) delete jsonSchema.items;
      // A reply may gain fields.
      if (io === 'output' && jsonSchema.additionalProperties === false)
        delete jsonSchema.additionalProperties;
    },
  }) as JsonSchema;
  return { ...properties?.root, ...($defs && { $defs }) };
}

/** `timeSchema` is a plain string, so that no bundle holds zod's check of dates. */
function markTime(source: Schema, schema: JsonSchema): void {
  const definition = definitionOf(source);
  if (source === timeSchema) schema.format = 'date-time';
  if (definition.type === 'nullable' && definition.innerType === timeSchema) {
    delete schema.anyOf;
    Object.assign(schema, { type: ['string', 'null'], format: 'date-time' });
  }
}
