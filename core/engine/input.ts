// A match's input is its setup together with what each seat brought. Its replay starts from that.
import type { StartContext } from './game.ts';
import type { SeatHolder } from './match.ts';
import { namesOf } from './names.ts';
import type { Rules } from './rules.ts';
import { accepts } from './validation/schema-parts.ts';

export interface InputParts {
  setup: unknown;
  /** By seat. Empty in a game without entries. */
  entries: readonly unknown[];
}

export function makeInput(rules: Rules, { setup, entries }: InputParts): unknown {
  if (rules.toInput) return rules.toInput(setup, entries);
  return rules.schemas.entry ? { setup, entries: entries.map((entry) => entry ?? null) } : setup;
}

export function partsOf(rules: Rules, input: unknown): InputParts {
  if (rules.fromInput) return rules.fromInput(input);
  return rules.schemas.entry ? (input as InputParts) : { setup: input, entries: [] };
}

export function withEntries(
  rules: Rules,
  input: unknown,
  change: (entries: readonly unknown[]) => readonly unknown[],
): unknown {
  const { setup, entries } = partsOf(rules, input);
  return makeInput(rules, { setup, entries: change(entries) });
}

/** What `start` is given. */
export function startingFrom(
  rules: Rules,
  input: unknown,
  holders: readonly SeatHolder[],
): { setup: unknown; seats: StartContext<unknown>['seats'] } {
  const { setup, entries } = partsOf(rules, input);
  // JSON stores an entry that was left out as null.
  const leftOut = rules.schemas.entry && accepts(rules.schemas.entry, null) ? null : undefined;
  const seats = namesOf(holders).map((name, seat) => ({
    name,
    bot: holders[seat]?.player === null,
    entry: entries[seat] ?? leftOut,
  }));
  return { setup: rules.toInput ? input : setup, seats };
}
