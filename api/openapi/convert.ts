// From zod to JSON Schema, with all written out in place but for what is recursive.
import * as z from 'zod/mini';
import type { Schema } from '../../core/engine/game.ts';
import { standInFor } from '../../core/engine/schemas.ts';
import { accepts } from '../../core/engine/validation/schema-parts.ts';
import { omitSafeBounds, WithoutIds, type Direction } from '../json-schema.ts';
import type { OwnNotes } from '../naming.ts';
import type { JsonSchema } from './document.ts';

/** What was registered together with an id, as opposed to what is said of one use of it. */
export interface Declaration extends JsonSchema, OwnNotes {
  id: string;
}

export interface Converted extends JsonSchema {
  declared?: Declaration;
}

class Metadata extends WithoutIds {
  private readonly io: Direction;

  constructor(io: Direction) {
    super();
    this.io = io;
  }

  override get(schema: Schema): z.core.GlobalMeta {
    const {
      isShared: _isShared,
      gameFields: _gameFields,
      ...rest
    } = this.checked(schema, super.get(schema));
    const source = sourceOfId(schema);
    return {
      ...rest,
      ...(source && { declared: this.checked(source, z.globalRegistry.get(source) ?? {}) }),
    };
  }

  /** An example may be of a schema's output, which a request cannot always send. */
  private checked(schema: Schema, { examples, ...rest }: z.core.GlobalMeta): z.core.GlobalMeta {
    const kept = Array.isArray(examples)
      ? examples.filter((example) => this.io === 'output' || fits(schema, example))
      : [];
    return { ...rest, ...(kept.length > 0 && { examples: kept }) };
  }
}

/** A user's transform or check may throw on an example, which must not stop a deployment. */
export function fits(schema: Schema, example: unknown): boolean {
  try {
    return accepts(schema, example);
  } catch {
    return false;
  }
}

/** The schema itself, or the one of which it is a copy that differs only in its metadata. */
function sourceOfId(schema: Schema): Schema | undefined {
  const { parent, def } = schema._zod;
  const id = z.globalRegistry.get(schema)?.id;
  if (!parent) return id === undefined ? undefined : schema;
  // In `zod/mini`, metadata is given as a check, which gives its id to each copy as well.
  const added = def.checks?.slice(parent._zod.def.checks?.length) ?? [];
  const isSameShape =
    parent._zod.def === def ||
    (added.length > 0 && added.every(({ _zod }) => ['describe', 'meta'].includes(_zod.def.check)));
  const earlier = isSameShape ? sourceOfId(parent) : undefined;
  return id === undefined || id === (earlier && z.globalRegistry.get(earlier)?.id)
    ? earlier
    : schema;
}

export function convert(schema: Schema, io: Direction): Converted {
  // As a field, a recursive schema goes to `$defs` like any other, and not to the root.
  const { properties, $defs } = z.toJSONSchema(z.object({ root: schema }), {
    io,
    metadata: new Metadata(io),
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      const standIn = standInFor(zodSchema);
      if (standIn) Object.assign(jsonSchema, convert(standIn, io));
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
