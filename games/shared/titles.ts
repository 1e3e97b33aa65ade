// What a player's list calls a match, for the games that have something to call it.
import { shortened } from 'turnkeep/kit';

const MAX_NAME_AMONG_TWO = 34;
const MAX_NAME_AMONG_MANY = 20;
const MAX_NAMED = 3;

/** "Ann against Bo", or "Ann, Bo, Cy and 2 more". Long names are cut, so that each has room. */
export function titleOfSides(names: readonly string[]): string {
  if (names.length <= 2) {
    return names.map((name) => shortened(name, MAX_NAME_AMONG_TWO)).join(' against ');
  }
  const named = names.slice(0, MAX_NAMED).map((name) => shortened(name, MAX_NAME_AMONG_MANY));
  const last = names.length > MAX_NAMED ? `${names.length - MAX_NAMED} more` : named.pop();
  return `${named.join(', ')} and ${last}`;
}
