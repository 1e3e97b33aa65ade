// The schemas of an operation's request and reply, each with an example.
import { sample } from 'openapi-sampler';
import type { Schema } from '../../core/engine/game.ts';
import { isRecord } from '../../core/engine/schemas.ts';
import { accepts } from '../../core/engine/validation/schema-parts.ts';
import type { Direction } from '../json-schema.ts';
import { convert } from './convert.ts';
import { addNamed, describeSchema, type Context, type Walk } from './describe-schema.ts';
import { nameIn, type Content, type JsonSchema } from './document.ts';
import { pageModel } from './glossaries/shared.ts';
import type { OperationNotes } from './glossary.ts';
import { mapValues } from './schema-tree.ts';
import { modelOf } from './scope.ts';

/** They may be optional, but an example without them would show nothing of the game. */
const ALWAYS_SHOWN = ['setup', 'entry'];

const CATALOG_ITEMS_SHOWN = 2;

export function requestOf(
  body: Schema,
  { body: key }: OperationNotes,
  context: Context,
): Content[string] {
  const schema = describeSchema(convert(body, 'input'), walkOf(context, 'input'), key);
  const target = targetOf(schema, context);
  const shown = ALWAYS_SHOWN.filter((field) => target.properties?.[field]);
  const required = [...(target.required ?? []), ...shown];
  return { schema, example: exampleOf({ ...target, required }, body, key, context) };
}

export function replyOf(
  reply: Schema,
  notes: Pick<OperationNotes, 'reply' | 'page'>,
  context: Context,
): Content[string] {
  const { $defs, ...converted } = convert(reply, 'output');
  const walk = { ...walkOf(context, 'output'), definitions: $defs };
  const { page } = notes;
  const schema = page
    ? addNamed(converted, walk, {
        name: `${modelOf(context.scope, page).name}Page`,
        model: pageModel(page),
      })
    : describeSchema(converted, walk, notes.reply);
  // The example goes with the named schema, so that it is written once for all of its routes.
  const target = targetOf(schema, context);
  if (!target.examples) {
    const example =
      notes.reply === 'Catalog'
        ? abridged(context.scope.catalog)
        : exampleOf(target, reply, notes.reply, context);
    if (example !== undefined) target.examples = [example];
  }
  return { schema };
}

function walkOf(context: Context, io: Direction): Walk {
  return { ...context, io, fallbackName: context.scope.prefix };
}

function targetOf(schema: JsonSchema, { schemas }: Context): JsonSchema {
  return schemas.byName[nameIn(schema.$ref ?? '')] ?? schema;
}

/** The real catalog, with only the first few items of each of its lists. */
function abridged(catalog: unknown): unknown {
  if (!isRecord(catalog)) return catalog;
  return mapValues(catalog, (field) =>
    Array.isArray(field) ? field.slice(0, CATALOG_ITEMS_SHOWN) : field,
  );
}

/** Made up from the examples of its parts. A user's schema may refuse that, and then has none. */
function exampleOf(
  schema: JsonSchema,
  source: Schema,
  key: string | undefined,
  { scope, schemas }: Context,
): unknown {
  const options = { skipNonRequired: true, quiet: true };
  const document = { components: { schemas: schemas.byName } };
  const made: unknown = sample(schema as Parameters<typeof sample>[0], options, document);
  const changes = scope.glossary.examples?.[key ?? ''];
  const example = isRecord(made) ? { ...made, ...changes } : made;
  try {
    return accepts(source, example) ? example : undefined;
  } catch {
    // A user's transform or check may throw on a made-up value, which must not stop a deployment.
    return undefined;
  }
}
