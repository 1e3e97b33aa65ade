import { GameError } from './game-error.ts';
import { findNonJson } from './json.ts';
import type { Revision } from './match.ts';
import { formatPath } from './validation/faults.ts';

/** Enough of a path to find the place, when a value contains itself. */
const MAX_STEPS_SHOWN = 12;

export class NotPlainJson extends GameError {}

/** JSON would turn a Map into `{}` and NaN into null without a word, and so spoil the match. */
export function assertPlainJson(game: string, { entry, match: { stage } }: Revision): void {
  const found = findNonJson({
    state: stage.kind === 'started' ? stage.state : null,
    events: entry.events,
    moves: entry.moves,
    setup: entry.input,
    entry: entry.joined?.entrant,
  });
  if (!found) return;
  // The path may name a secret, such as a card, so only the log gets it.
  const cause = new Error(`${formatPath(found.path.slice(0, MAX_STEPS_SHOWN))} is ${found.kind}.`);
  const mistake = `its ${String(found.path[0])} must be plain JSON, but ${found.kind} is in there.`;
  throw new NotPlainJson(game, mistake, { cause });
}
