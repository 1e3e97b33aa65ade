// The schemas of an operation's request and reply, each with an example.
import { sample } from 'openapi-sampler';
import type { Schema } from '../../core/engine/game.ts';
import { accepts } from '../../core/engine/schema-parts.ts';
import { isRecord } from '../../core/engine/schemas.ts';
import type { Direction } from '../json-schema.ts';
import { convert } from './convert.ts';
import { addNamed, describeSchema, type Walk } from './describe-schema.ts';
import { nameIn, type Content, type JsonSchema } from './document.ts';
import { pageModel } from './glossaries/service.ts';
import type { OperationNotes } from './glossary.ts';
import type { NamedSchemas } from './named-schemas.ts';
import { modelOf, type Scope } from './scope.ts';

export interface Place {
  scope: Scope;
  named: NamedSchemas;
}

/** They may be optional, but an example without them would show nothing of the game. */
const ALWAYS_SHOWN = ['setup', 'entry'];

export function requestOf(
  body: Schema,
  { body: key }: OperationNotes,
  place: Place,
): Content[string] {
  const schema = describeSchema(convert(body, 'input'), walkOf(place, 'input'), key);
  const target = targetOf(schema, place);
  const shown = ALWAYS_SHOWN.filter((field) => target.properties?.[field]);
  const required = [...(target.required ?? []), ...shown];
  return { schema, example: exampleOf({ ...target, required }, body, key, place) };
}

export function replyOf(
  reply: Schema,
  notes: Pick<OperationNotes, 'reply' | 'page'>,
  place: Place,
): Content[string] {
  const { $defs, ...converted } = convert(reply, 'output');
  const walk = { ...walkOf(place, 'output'), definitions: $defs };
  const { page } = notes;
  const schema = page
    ? addNamed(converted, walk, {
        name: `${modelOf(place.scope, page).name}Page`,
        model: pageModel(page),
      })
    : describeSchema(converted, walk, notes.reply);
  // The example goes with the named schema, so that it is written once for all of its routes.
  const target = targetOf(schema, place);
  // A catalog's would be long, and anyone can read the real one.
  if (!target.examples && notes.reply !== 'Catalog') {
    const example = exampleOf(target, reply, notes.reply, place);
    if (example !== undefined) target.examples = [example];
  }
  return { schema };
}

function walkOf(place: Place, io: Direction): Walk {
  return { ...place, io, fallbackName: place.scope.prefix };
}

function targetOf(schema: JsonSchema, { named }: Place): JsonSchema {
  return named.schemas[nameIn(schema.$ref ?? '')] ?? schema;
}

/** Made up from the examples of its parts. A user's schema may refuse that, and then has none. */
function exampleOf(
  schema: JsonSchema,
  source: Schema,
  key: string | undefined,
  { scope, named }: Place,
): unknown {
  const options = { skipNonRequired: true, quiet: true };
  const document = { components: { schemas: named.schemas } };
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
