import { invalidInput, type Fault } from '../engine/rule-error.ts';
import { quote } from '../engine/text.ts';
import { CLASSES } from './classes.ts';
import type { FighterSetup, Setup } from './schemas.ts';
import type { Entrant, SkirmishInput } from './state.ts';

/** Throws `invalidInput` with every name that is used again. */
export function makeInput({ holdRange, fighters }: Setup): SkirmishInput {
  const faults = repeatedNames(fighters);
  if (faults.length > 0) throw invalidInput(faults);
  return { holdRange, fighters: fighters.map(makeEntrant) };
}

function makeEntrant(fighter: FighterSetup): Entrant {
  return { ...fighter, stats: { ...CLASSES[fighter.class].stats, ...fighter.stats } };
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
