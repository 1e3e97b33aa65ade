// Plays a finished match again from its record, and compares.
import { commitmentOf, DICE_VERSION } from './dice.ts';
import { rulesAt, type Game, type GameTypes, type Outcome, type Seat } from './game.ts';
import { itemAt } from './lists.ts';
import { outcomeOf, type Revision, type SeatHolder } from './match.ts';
import { parseInput } from './parse-input.ts';
import { addEntrant, addMove, firstRevision, nextRevision } from './revise.ts';
import { isRecord } from './schemas.ts';
import { shortened } from './text.ts';

export interface ReplayEntry {
  version: number;
  /** ISO 8601. */
  at: string;
  joined?: { seat: Seat; entrant: unknown } | undefined;
  moves: { seat: Seat; move: unknown; fixed?: unknown[] | undefined }[];
  events: unknown[];
}

/** The replay route's reply, with the items of all its pages. */
export interface Replay {
  rulesVersion: number;
  diceVersion: number;
  seed: string;
  commitment: string;
  practice: boolean;
  seats: SeatHolder[];
  input: unknown;
  finalVersion: number;
  outcome: Outcome;
  items: ReplayEntry[];
}

export type Verdict = { verified: true } | { verified: false; version: number; reason: string };

export function verifyReplay<T extends GameTypes>(game: Game<T>, replay: Replay): Verdict {
  let version = 0;
  try {
    checkDice(replay);
    const rules = rulesAt(game, replay.rulesVersion);
    let revision: Revision<T> | undefined;
    for (; version < replay.items.length; version++) {
      const recorded = itemAt(replay.items, version);
      if (recorded.version !== version) throw new Error('Its entry is missing or out of order.');
      revision = playEntry(rules, replay, recorded, revision);
      checkEvents(recorded.events, revision.entry.events);
    }
    if (!revision || version <= replay.finalVersion) throw new Error('Its entry is missing.');
    version--;
    checkSame('The final version', replay.finalVersion, version);
    checkSame('The outcome', replay.outcome, outcomeOf(rules, revision.match));
    return { verified: true };
  } catch (error) {
    // A tampered input can make the rules throw anything, which is as much a verdict as a mismatch.
    return { verified: false, version, reason: error instanceof Error ? error.message : 'Failed.' };
  }
}

function checkDice({ seed, commitment, diceVersion }: Replay): void {
  if (diceVersion !== DICE_VERSION) throw new Error(`Dice version ${diceVersion} is unknown.`);
  if (commitmentOf(seed) !== commitment) throw new Error('The seed does not match the commitment.');
}

/** A bot's moves are taken from the record like anyone's, so a better bot breaks no replay. */
function playEntry<T extends GameTypes>(
  rules: Game<T>,
  replay: Replay,
  recorded: ReplayEntry,
  previous: Revision<T> | undefined,
): Revision<T> {
  const { input, seed, practice, seats, items } = replay;
  // oxlint-disable-next-line no-restricted-globals -- parsing a time does not read the clock
  const now = Date.parse(recorded.at);
  let revision = previous && nextRevision(previous, now);
  if (!revision) {
    const hosts = seats.slice(0, seats.length - items.filter(({ joined }) => joined).length);
    revision = firstRevision(rules, { input, seats: hosts, seed, practice, now });
  }
  const { joined } = recorded;
  if (joined) revision = addEntrant(rules, revision, itemAt(seats, joined.seat), joined.entrant);
  for (const { seat, move, fixed } of recorded.moves) {
    revision = addMove(rules, revision, {
      seat,
      move: parseInput(rules.schemas.move, move),
      fixed,
    });
  }
  return revision;
}

function checkEvents(recorded: readonly unknown[], played: readonly unknown[]): void {
  for (let index = 0; index < Math.max(recorded.length, played.length); index++) {
    checkSame(`Event ${index + 1}`, recorded[index], played[index]);
  }
}

function checkSame(subject: string, recorded: unknown, played: unknown): void {
  const [was, is] = [canonicalJson(recorded), canonicalJson(played)];
  if (was === is) return;
  throw new Error(
    `${subject} is recorded as ${shortened(was, 300)}, but playing gives ${shortened(is, 300)}.`,
  );
}

/** Tools that tidy a saved file may reorder its keys. */
function canonicalJson(value: unknown): string {
  const sorted = (_key: string, field: unknown): unknown =>
    isRecord(field)
      ? Object.fromEntries(Object.entries(field).sort(([a], [b]) => (a < b ? -1 : 1)))
      : field;
  return value === undefined ? 'nothing' : JSON.stringify(value, sorted);
}
