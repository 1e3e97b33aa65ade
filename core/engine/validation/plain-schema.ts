// Tells the schemas that cannot loop, so that a move is read without the cost of a time limit.
import type { Schema } from '../game.ts';
import { memoize } from '../memoize.ts';
import { definitionOf, innerOf } from './schema-parts.ts';

const PLAIN_CHECK = /_than$|length|^(multiple_of|number_format|meta|describe)$/;
/** A schema may contain itself. */
const MAX_DEPTH = 6;

/** False if a move may reach a refinement, a transform or a pattern, since those might never stop. */
export const isPlainSchema = memoize((schema: Schema): boolean => isPlainAt(schema, 0));

function isPlainAt(schema: Schema, depth: number): boolean {
  const { checks = [] } = definitionOf(schema);
  const parts = depth < MAX_DEPTH ? partsOf(schema) : undefined;
  return (
    parts !== undefined &&
    checks.every(({ _zod }) => PLAIN_CHECK.test(_zod.def.check)) &&
    parts.every((part) => !part || isPlainAt(part, depth + 1))
  );
}

/** Undefined unless the schema is of a kind that runs no code but zod's. */
function partsOf(schema: Schema): readonly (Schema | null | undefined)[] | undefined {
  const definition = definitionOf(schema);
  switch (definition.type) {
    case 'string':
      return 'format' in definition ? undefined : [];
    case 'number':
    case 'boolean':
    case 'null':
    case 'literal':
    case 'enum':
    case 'never':
      return [];
    case 'object':
      return [...Object.values(definition.shape), definition.catchall];
    case 'array':
      return [definition.element];
    case 'tuple':
      return [...definition.items, definition.rest];
    case 'union':
      return definition.options;
    case 'optional':
    case 'nullable':
    case 'default':
    case 'readonly':
      return [innerOf(schema)];
    default:
      return undefined;
  }
}
