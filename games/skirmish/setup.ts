import { invalidInput, type Fault } from 'turnkeep';
import { quote, withDistinctNames } from 'turnkeep/kit';
import type { Balance } from './balance.ts';
import type { FighterSetup, Setup } from './schemas.ts';
import type { Entrant, SkirmishInput } from './state.ts';

/** Throws `invalidInput` with every name that is used again. */
export function makeInput(balance: Balance, { holdRange, fighters }: Setup): SkirmishInput {
  const faults = repeatedNames(fighters);
  if (faults.length > 0) throw invalidInput(faults);
  const entrants = withDistinctNames(fighters).map((fighter) => makeEntrant(balance, fighter));
  return { holdRange, fighters: entrants };
}

function makeEntrant(balance: Balance, fighter: FighterSetup): Entrant {
  return { ...fighter, stats: { ...balance.classes[fighter.class].stats, ...fighter.stats } };
}

function repeatedNames(fighters: readonly FighterSetup[]): Fault[] {
  const names = fighters.map(({ name }) => name);
  return names.flatMap((name, side) => {
    const first = names.indexOf(name);
    if (first === side) return [];
    const message = `Must differ from the other names, but fighters[${first}] is ${quote(name)} too.`;
    return [{ path: `fighters[${side}].name`, message }];
  });
}
