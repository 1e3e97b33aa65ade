// A story and an outcome must tell the sides apart, whatever they call themselves.
import type { SeatHolder } from './match.ts';
import { MAX_NAME_LENGTH, visiblePart } from './text.ts';

/**
 * `Bot` and `Bot 2`, with the Cyrillic and Greek letters that look the same. They are escaped, since
 * esbuild leaves a pattern as it is, and Node reads a bundle faster if all of it is ASCII.
 */
const BOTS_NAME = /^[b\u0432\u03b2][o0\u043e\u03bf][t\u0442\u03c4]( ?\d+)?$/i;

export function botName(number: number): string {
  return number === 1 ? 'Bot' : `Bot ${number}`;
}

/**
 * A second Ann becomes `Ann (2)`.
 *
 * @example
 * distinctName('Ann', ['Ann', 'Bob']);
 */
export function distinctName(name: string, taken: readonly string[]): string {
  const looks = taken.map(looksOf);
  let candidate = name;
  for (let number = 2; looks.includes(looksOf(candidate)); number++) {
    candidate = withNote(name, String(number));
  }
  return candidate;
}

/**
 * Copies of the sides, each with its `distinctName` among those before it.
 *
 * @example
 * const fighters = withDistinctNames(setup.fighters);
 */
export function withDistinctNames<Side extends { name: string }>(sides: readonly Side[]): Side[] {
  const taken: string[] = [];
  return sides.map((side) => {
    const name = distinctName(side.name, taken);
    taken.push(name);
    return { ...side, name };
  });
}

/**
 * A person who is called Bot becomes `Bot (player)`.
 *
 * @example
 * const name = bot ? seat.name : personsName(hero.name);
 */
export function personsName(name: string): string {
  return BOTS_NAME.test(looksOf(name)) ? withNote(name, 'player') : name;
}

/** What the rules and the story call each seat. */
export function namesOf(seats: readonly SeatHolder[]): string[] {
  const sides = seats.map(({ player, leftBy, name }) => ({
    name: (player ?? leftBy) === undefined ? name : personsName(name),
  }));
  return withDistinctNames(sides).map(({ name }) => name);
}

function looksOf(name: string): string {
  return visiblePart(name).normalize('NFKC');
}

function withNote(name: string, note: string): string {
  const suffix = ` (${note})`;
  return (
    Array.from(name.trimEnd())
      .slice(0, MAX_NAME_LENGTH - suffix.length)
      .join('') + suffix
  );
}
