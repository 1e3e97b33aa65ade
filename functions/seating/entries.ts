// What each seat brings to a match: checked, completed, and with its ids replaced by copies.
import { defaultBotEntry, defaultEntry } from '../../core/engine/entries.ts';
import type { SeatHolder } from '../../core/engine/match.ts';
import type { Rules } from '../../core/engine/rules.ts';
import type { HostedGame } from '../matches/hosted-game.ts';
import type { Call } from '../platform/handler.ts';

/** `entry` has passed its schema, or was left out. */
export function loadOwnEntry(
  call: Call,
  hosted: HostedGame,
  rules: Rules,
  entry: unknown,
): Promise<unknown> {
  return loadEntry(call, hosted, rules, entry === undefined ? defaultEntry(rules) : entry);
}

export async function loadEntry(
  call: Call,
  hosted: HostedGame,
  rules: Rules,
  entry: unknown,
  { name }: { name: string } = call.caller,
): Promise<unknown> {
  return hosted.loadEntry && entry !== undefined
    ? hosted.loadEntry(entry, name, call, rules)
    : entry;
}

/** An entry for each seat. `given` starts with the host's, which stands in for any that is missing. */
export async function entriesOf(
  call: Call,
  hosted: HostedGame,
  rules: Rules,
  seats: readonly SeatHolder[],
  given: readonly unknown[],
): Promise<unknown[]> {
  const fallbackFor = async (holder: SeatHolder): Promise<unknown> => {
    const own = holder.player === null && defaultBotEntry(rules);
    return own ? loadEntry(call, hosted, rules, own.entry, holder) : given[0];
  };
  const entries: unknown[] = [];
  for (const [seat, holder] of seats.entries()) {
    entries.push(given[seat] === undefined ? await fallbackFor(holder) : given[seat]);
  }
  return withNames(hosted, seats, entries);
}

/** Loaded entries, by seat, under the names that they bear in a match. */
export function withNames(
  { nameEntry }: HostedGame,
  seats: readonly SeatHolder[],
  entries: readonly unknown[],
): unknown[] {
  return seats.reduce<unknown[]>(
    (earlier, holder, seat) => [
      ...earlier,
      nameEntry?.(entries[seat], holder, earlier) ?? entries[seat],
    ],
    [],
  );
}
