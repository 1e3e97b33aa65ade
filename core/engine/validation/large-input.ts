// Zod reports every fault, and half a million of them take seconds and most of a gigabyte. So a
// large value is checked a small part at a time, for only as long as its faults will be listed.
import * as z from 'zod/mini';
import type { Schema } from '../game.ts';
import { MAX_FAULTS_LISTED, type Fault } from '../rule-error.ts';
import { isRecord } from '../schemas.ts';
import { check, formatPath, type Path } from './faults.ts';
import { optionMeant } from './normalize.ts';
import { accepts, definitionOf, innerOf, partOf } from './schema-parts.ts';

const MAX_SMALL_VALUES = 500;
const ENOUGH_FAULTS = MAX_FAULTS_LISTED + 1;

export function isLarge(value: unknown): boolean {
  return roomLeftBy(value, MAX_SMALL_VALUES) < 0;
}

/** What concerns a large part as a whole, such as its length, is left for the schema to find. */
export function faultsInParts(schema: Schema, value: unknown, path: Path = []): Fault[] {
  if (!isLarge(value)) return faultsIn(schema, value, path);
  const inner = innerOf(schema);
  const definition = definitionOf(schema);
  if (inner) {
    const faults = faultsInParts(inner, value, path);
    const isPiped = definition.type === 'pipe' && inner === definition.in;
    return isPiped && faults.length === 0 ? faultsPastPipe(definition, value, path) : faults;
  }
  switch (definition.type) {
    case 'array':
    case 'tuple':
      return Array.isArray(value)
        ? faultsInItems(schema, value, path)
        : faultsIn(schema, value, path);
    case 'object':
    case 'record':
      return isRecord(value) ? faultsInFields(schema, value, path) : faultsIn(schema, value, path);
    case 'intersection':
      return [definition.left, definition.right].flatMap((side) => faultsInSide(side, value, path));
    case 'union': {
      if (!('discriminator' in definition)) return faultsInOptions(definition.options, value, path);
      const option = optionMeant(schema as z.core.$ZodDiscriminatedUnion, value);
      return option ? faultsInParts(option, value, path) : faultsIn(schema, value, path);
    }
    default:
      return faultsIn(schema, value, path);
  }
}

function roomLeftBy(value: unknown, room: number): number {
  let left = room - 1;
  if (typeof value !== 'object' || value === null) return left;
  for (const part of Array.isArray(value) ? (value as unknown[]) : Object.values(value)) {
    if ((left = roomLeftBy(part, left)) < 0) break;
  }
  return left;
}

function faultsIn(schema: Schema, value: unknown, path: Path): Fault[] {
  if (accepts(schema, value)) return [];
  const result = check(schema, value, path);
  return 'faults' in result ? result.faults : [];
}

function faultsPastPipe(pipe: z.core.$ZodPipeDef, value: unknown, path: Path): Fault[] {
  // A codec converts the value in a way of its own, and a transform has no parts.
  if (pipe.transform || definitionOf(pipe.out).type === 'transform') return [];
  const piped = z.safeParse(pipe.in, value);
  return piped.success ? faultsInParts(pipe.out, piped.data, path) : [];
}

function faultsInItems(schema: Schema, items: readonly unknown[], path: Path): Fault[] {
  const faults: Fault[] = [];
  for (let index = 0; index < items.length && faults.length < ENOUGH_FAULTS; index++) {
    const part = partOf(definitionOf(schema), index);
    if (part) faults.push(...faultsInParts(part, items[index], [...path, index]));
  }
  return faults;
}

function faultsInFields(schema: Schema, fields: Record<string, unknown>, path: Path): Fault[] {
  const definition = definitionOf(schema);
  const faults: Fault[] = [];
  for (const key of Object.keys(fields)) {
    if (faults.length >= ENOUGH_FAULTS) break;
    const part = partOf(definition, key);
    const place = [...path, key];
    const isKnown =
      definition.type !== 'record' ||
      [key, Number(key)].some((form) => accepts(definition.keyType, form));
    if (part && isKnown) faults.push(...faultsInParts(part, fields[key], place));
    else faults.push(...faultsOfKey(schema, key, fields[key], path));
  }
  return faults;
}

/** The schema says whether it refuses an unknown key, or lets it pass. */
function faultsOfKey(schema: Schema, key: string, field: unknown, path: Path): Fault[] {
  const definition = definitionOf(schema);
  if (definition.type === 'object' && !definition.catchall) return [];
  const own = formatPath([...path, key]);
  return faultsIn(schema, { [key]: field }, path).filter((fault) => fault.path === own);
}

function faultsInOptions(options: readonly Schema[], value: unknown, path: Path): Fault[] {
  const verdicts = options.map((option) => faultsInParts(option, value, path));
  if (verdicts.some((faults) => faults.length === 0)) return [];
  return verdicts.find(([first]) => first?.path !== formatPath(path)) ?? verdicts[0] ?? [];
}

/** A key that one side does not know may be the other's. */
function faultsInSide(side: Schema, value: unknown, path: Path): Fault[] {
  return faultsInParts(side, value, path).filter(
    ({ message }) => !message.startsWith('Unknown key'),
  );
}
