// Checks the members of a definition, for authors whose code no compiler has seen.
import { isRecord } from './schemas.ts';

export type Members = Record<string, unknown>;
export type Requirement = [isMet: (value: unknown) => boolean, expectation: string];

export const isFunction = (value: unknown): boolean => typeof value === 'function';
export const isWhole = (value: unknown, min: number, max: number): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;

export const FUNCTION: Requirement = [isFunction, 'a function'];
export const FLAG: Requirement = [(flag) => typeof flag === 'boolean', 'true or false'];
export const TEXT: Requirement = [(text) => typeof text === 'string', 'text'];
export const SCHEMA: Requirement = [
  (value) => isRecord(value) && '_zod' in value,
  'a schema of zod 4 or zod/mini',
];

export function* mistakesAmong(
  members: Members,
  known: Record<string, Requirement>,
  { required, prefix }: { required: string[]; prefix: string },
): Generator<string> {
  const names = Object.keys(known);
  for (const name of Object.keys(members)) {
    if (names.includes(name)) continue;
    const meant = names.find((other) => other.toLowerCase() === name.toLowerCase());
    const hint = meant ? `did you mean \`${meant}\`?` : `the members are ${names.join(', ')}.`;
    yield `\`${prefix}${name}\` is unknown; ${hint}`;
  }
  for (const [name, [isMet, expectation]] of Object.entries(known)) {
    const value = members[name];
    if (value === undefined ? required.includes(name) : !isMet(value)) {
      const missing = value === undefined ? 'is missing; it ' : '';
      yield `\`${prefix}${name}\` ${missing}must be ${expectation}.`;
    }
  }
}
