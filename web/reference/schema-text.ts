import type { Schema } from './document.ts';

const LONGEST_ONE_LINER = 64;

/** Writes a JSON Schema as a TypeScript type would be, which is far shorter to read. */
export function schemaText(schema: Schema): string {
  const text = shapeOf(schema);
  return schema.default === undefined ? text : `${text} = ${JSON.stringify(schema.default)}`;
}

function shapeOf(schema: Schema): string {
  const { $ref, type, items, allOf, minimum, maximum } = schema;
  const alternatives = schema.oneOf ?? schema.anyOf;
  if ($ref) return $ref.slice($ref.lastIndexOf('/') + 1);
  if (schema.const !== undefined) return JSON.stringify(schema.const);
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(' | ');
  if (alternatives) return unionOf(alternatives.map(schemaText));
  if (allOf) return allOf.map((part) => `(${schemaText(part)})`).join(' & ');
  if (items) return `Array<${schemaText(items)}>`;
  if (type === 'object') return objectOf(schema);
  if (type === undefined) return schema.not ? 'never' : 'unknown';
  const range =
    minimum === undefined && maximum === undefined ? '' : ` ${minimum ?? ''}..${maximum ?? ''}`;
  return [type].flat().join(' | ') + range;
}

function unionOf(members: string[]): string {
  const line = members.join(' | ');
  return fits(line) || members.length <= 2
    ? line
    : indented(members.map((member) => `| ${member}`));
}

function objectOf({ properties = {}, required = [], additionalProperties }: Schema): string {
  const fields = Object.entries(properties).map(
    ([name, field]) => `${name}${required.includes(name) ? '' : '?'}: ${schemaText(field)}`,
  );
  if (typeof additionalProperties === 'object')
    fields.push(`[key]: ${schemaText(additionalProperties)}`);
  const line = `{ ${fields.join(', ')} }`;
  return fits(line) ? line : `{${indented(fields)}\n}`;
}

function fits(line: string): boolean {
  return line.length <= LONGEST_ONE_LINER && !line.includes('\n');
}

function indented(lines: string[]): string {
  return `\n${lines.join('\n')}`.replaceAll('\n', '\n  ');
}
