// Walks a converted schema beside its glossary, describing its fields and moving each part that
// has a name into the document's components.
import type { Direction } from '../json-schema.ts';
import type { Converted } from './convert.ts';
import { nameIn, type JsonSchema } from './document.ts';
import { partsOf, type Field, type Model } from './glossary.ts';
import type { NamedSchemas } from './named-schemas.ts';
import {
  discriminatorOf,
  mapChildren,
  membersOf,
  tagsOf,
  withKeysAsFields,
  withPlainUnion,
  withoutIntersection,
} from './schema-tree.ts';
import { modelOf, pascalCase, type Scope } from './scope.ts';

/** The group of routes that is being described, and the schemas collected so far. */
export interface Context {
  scope: Scope;
  schemas: NamedSchemas;
}

export interface Walk extends Context {
  io: Direction;
  /** The name for a part that needs one and has none: its parent's, and then its field's. */
  fallbackName: string;
  /** The recursive schemas that references lead to. */
  definitions?: Record<string, Converted> | undefined;
}

/** What a schema is to be called, and the glossary's prose for it. */
interface Named {
  name: string;
  model?: Model;
}

/** `key` is the glossary's model for it, if there is one. */
export function describeSchema(converted: Converted, outer: Walk, key?: string): JsonSchema {
  const { $defs, default: byDefault, ...bare } = converted;
  const walk = $defs ? { ...outer, definitions: $defs } : outer;
  const schema = withPlainUnion(
    withKeysAsFields(walk.io === 'output' ? withoutIntersection(bare) : bare),
  );
  const described = describeShape(schema, walk, key);
  return walk.io === 'input' ? withDefault(described, byDefault) : described;
}

function describeShape(schema: Converted, walk: Walk, key: string | undefined): JsonSchema {
  const members = membersOf(schema) ?? [];
  const isNullable = members.length === 2 && members[1]?.type === 'null' && !schema.declared;
  // A field that is always null in this game has no use for its model.
  if (schema.type === 'null') return schema;
  if (key && isNullable) {
    return mapChildren(schema, (one) =>
      one.type === 'null' ? one : describeSchema(one, walk, key),
    );
  }
  if (key?.endsWith('[]')) {
    return mapChildren(schema, (item) => describeSchema(item, walk, key.slice(0, -2)));
  }
  const named = key === undefined ? undefined : modelOf(walk.scope, key);
  if (schema.$ref) return describeRecursive(schema, schema.$ref, walk, named);
  // As with a weapon, which is a ready one's id or else an object: the model is the object's.
  const isGroupsOwn = key !== undefined && key in walk.scope.glossary.models;
  if (isGroupsOwn && members.some(({ properties }) => !properties)) {
    return mapChildren(schema, (one) => describeSchema(one, walk, one.properties && key));
  }
  const isUntyped = !schema.type && !schema.allOf && members.length === 0;
  if (schema.declared || (named && !isUntyped) || discriminatorOf(members)) {
    return addNamed(schema, walk, named ?? { name: walk.fallbackName });
  }
  return describeParts(schema, walk, { name: walk.fallbackName });
}

export function addNamed(schema: Converted, walk: Walk, named: Named): JsonSchema {
  const { declared, description } = schema;
  const name = nameFor(schema, walk, named);
  // What was said of this one use of a declared schema stays beside the reference.
  const isUseDescribed = declared !== undefined && description !== declared.description;
  const own = isUseDescribed ? { ...schema, description: declared.description } : schema;
  const reference = walk.schemas.add(name, walk.io, describeNamed(own, walk, { ...named, name }));
  return { ...reference, ...(isUseDescribed && { description }) };
}

function describeRecursive(use: Converted, $ref: string, walk: Walk, named?: Named): JsonSchema {
  const { definitions = {} } = walk;
  const key = nameIn($ref);
  const definition = definitions[key] ?? {};
  const name = nameFor(definition, walk, named ?? { name: walk.fallbackName });
  // Within itself it must be known by the name that it has now, whichever field leads to it.
  const id = name.slice(walk.scope.prefix.length);
  const inner = {
    ...walk,
    definitions: { ...definitions, [key]: { ...definition, declared: { id } } },
  };
  const content = JSON.stringify(inner.definitions[key]);
  const { declared: _declared, ...beside } = use;
  const build = (): JsonSchema => describeNamed(definition, inner, { ...named, name });
  return { ...beside, ...walk.schemas.addRecursive(name, walk.io, content, build) };
}

function nameFor({ declared }: Converted, { scope }: Walk, { name }: Named): string {
  const id = pascalCase(declared?.id ?? '');
  return id === '' ? name : scope.prefix + id;
}

function describeNamed(converted: Converted, walk: Walk, named: Named): JsonSchema {
  const { declared: _declared, description, ...schema } = converted;
  const { about, caveat, example } = named.model ?? {};
  return {
    description: sentences(description ?? about, caveat),
    ...(example !== undefined && { examples: [example] }),
    ...(describeUnion(schema, walk, named) ?? describeParts(schema, walk, named)),
  };
}

function describeUnion(schema: JsonSchema, walk: Walk, named: Named): JsonSchema | undefined {
  const { oneOf: _oneOf, anyOf: _anyOf, ...rest } = schema;
  const members = membersOf(schema) ?? [];
  const field = discriminatorOf(members);
  const { variants, fields } = named.model ?? {};
  if (field === undefined && !variants) return undefined;
  const { prefix } = walk.scope;
  const mapping: [tag: string, reference: string][] = [];
  const oneOf = members.map((member, index) => {
    const tags = field === undefined ? [] : tagsOf(member, field);
    const tag = tags[0] ?? Object.keys(variants ?? {})[index] ?? '';
    const variant = variants?.[tag];
    const word = variant?.name ?? (pascalCase(tag) || `Variant${index + 1}`);
    const reference = addNamed(member, walk, {
      name: prefix + word + named.name.slice(prefix.length),
      model: { about: variant?.about ?? '', fields: { ...fields, ...variant?.fields } },
    });
    mapping.push(...tags.map((one): [string, string] => [one, reference.$ref ?? '']));
    return reference;
  });
  if (field === undefined) return { ...rest, oneOf };
  const discriminator = { propertyName: field, mapping: Object.fromEntries(mapping) };
  return { ...rest, oneOf, discriminator };
}

function describeParts(schema: JsonSchema, walk: Walk, { name, model }: Named): JsonSchema {
  const { fields = {}, fieldExamples = {}, entries } = model ?? {};
  const described = mapChildren(schema, (child, field) => {
    const inner = { ...walk, fallbackName: name + (pascalCase(field ?? '') || 'Item') };
    if (field === undefined) {
      const isEntry = child === schema.additionalProperties;
      return describeField(child, inner, isEntry ? entries?.value : undefined);
    }
    return {
      ...describeField(child, inner, Object.hasOwn(fields, field) ? fields[field] : entries?.value),
      ...(Object.hasOwn(fieldExamples, field) && { examples: [fieldExamples[field]] }),
    };
  });
  if (!entries || typeof described.additionalProperties !== 'object') return described;
  const { key, keyLength } = entries;
  return {
    ...described,
    additionalProperties: { ...described.additionalProperties, 'x-additionalPropertiesName': key },
    ...(keyLength && { propertyNames: { type: 'string', minLength: 1, maxLength: keyLength } }),
  };
}

function describeField(schema: Converted, walk: Walk, field: Field | undefined): JsonSchema {
  const { meaning, model } = partsOf(field);
  const described = describeSchema(schema, walk, model);
  // A game's author has the last word, but a sentence about a default is only an addition.
  const description =
    schema.description !== undefined && described.description?.startsWith(schema.description)
      ? described.description
      : sentences(meaning, described.description);
  return { ...described, description };
}

/** A default that is an object or a list is told in words: generators refuse it as a keyword. */
function withDefault(schema: JsonSchema, value: unknown): JsonSchema {
  if (value === undefined) return schema;
  if (typeof value !== 'object' || value === null) return { ...schema, default: value };
  const text = JSON.stringify(value);
  if (text === '{}') return schema;
  return { ...schema, description: sentences(schema.description, `By default \`${text}\`.`) };
}

function sentences(...parts: (string | undefined)[]): string | undefined {
  return parts.filter(Boolean).join(' ') || undefined;
}
