// Reads a version of storage format 1 or 2 as one of today's. Those spelt each kind of command in a
// field of its own, and stored no facts: the rules were asked at every read.
import type { MatchSummary } from '../../api/match-shapes.ts';
import type { ClockState } from '../../core/engine/clock.ts';
import { factsOf } from '../../core/engine/facts.ts';
import { findRules } from '../../core/engine/find-rules.ts';
import { GameError } from '../../core/engine/game-error.ts';
import type { Seat } from '../../core/engine/game.ts';
import { itemAt } from '../../core/engine/lists.ts';
import {
  hostOf,
  playersOf,
  type Change,
  type Facts,
  type Match,
  type MatchOutcome,
  type PlayedMove,
  type Revision,
  type Stage,
  type Started,
  type StoredOutcome,
} from '../../core/engine/match.ts';
import type { Rules } from '../../core/engine/rules.ts';
import { upgradeSummary } from '../platform/formats.ts';
import { timeOrder } from '../platform/keys.ts';
import type { Table } from '../platform/table.ts';
import type { Listed } from '../platform/writes.ts';
import { matchesOf } from './list-keys.ts';
import { versionKey } from './match-keys.ts';

export const FIRST_FORMAT_WITH_FACTS = 3;

interface EarlierChange extends Pick<Change, 'version' | 'at' | 'events' | 'newTurns'> {
  input?: unknown;
  moves: readonly PlayedMove[];
  joined?: { seat: Seat; entrant: unknown };
  left?: { player: string };
  kicked?: { player: string };
  began?: { bots: readonly unknown[] };
  timedOut?: { seat: Seat };
}

interface EarlierMatch extends Omit<Match, 'stage' | 'clock'> {
  /** `ending` is set if a player's leaving, and not the rules, ended the match. */
  stage: Exclude<Stage, Started> | (Omit<Started, keyof Facts> & { ending?: StoredOutcome });
  clock?: ClockState & { seconds: number; startedAt?: readonly number[] };
}

export interface EarlierRevision {
  entry: EarlierChange;
  match: EarlierMatch;
}

/** Without the facts, which a log or a replay does not need. `withFacts` adds them. */
export function upgradeRevision(earlier: EarlierRevision): Revision {
  const { version, at, events, newTurns, moves } = earlier.entry;
  const match = upgradeMatch(earlier.match);
  const command = commandOf(earlier.entry, match);
  const furtherMoves = command.type === 'move' ? moves.slice(1) : moves;
  return { change: { version, at, command, furtherMoves, events, newTurns }, match };
}

function upgradeMatch({ stage, clock, ...match }: EarlierMatch): Match {
  const upgraded = { ...match, ...(clock && { clock: upgradeClock(clock) }) };
  if (stage.kind !== 'started') return { ...upgraded, stage };
  const { ending, ...position } = stage;
  return { ...upgraded, stage: { ...position, toAct: [], outcome: ending } };
}

function upgradeClock({ startedAt, ...clock }: NonNullable<EarlierMatch['clock']>): ClockState {
  return { ...clock, deadlines: startedAt?.map((at) => at + clock.seconds * 1000) };
}

function commandOf(entry: EarlierChange, match: Match): Change['command'] {
  const { version, input, joined, left, kicked, began, timedOut, moves } = entry;
  const host = hostOf(match) ?? '';
  if (version === 0) return { type: 'start', input };
  if (timedOut) return { type: 'timeout', seat: timedOut.seat };
  if (left) return { type: 'leave', player: left.player };
  if (kicked) return { type: 'kick', player: host, guest: kicked.player };
  if (began) return { type: 'begin', player: host, bots: began.bots };
  if (!joined) return { type: 'move', ...itemAt(moves, 0) };
  const { player, name } = itemAt(match.seats, joined.seat);
  return { type: 'join', player: player ?? '', name, entry: joined.entrant };
}

/** The rules may have changed since, so they have no say in whether the match was over. */
export async function withFacts(
  table: Table,
  game: Rules,
  id: string,
  revision: Revision,
): Promise<Revision> {
  const { change, match } = revision;
  const { stage } = match;
  if (stage.kind !== 'started') return revision;
  const asked = askRules(game, match, stage);
  const toAct = asked && !asked.outcome ? asked.toAct : lastToBegin(match);
  const listed = stage.outcome ? undefined : await listedOutcomeAt(table, game.name, id, revision);
  // Format 1 listed no ranks.
  const facts = listed
    ? { toAct: [], outcome: { ...listed, ranks: listed.ranks ?? asked?.outcome?.ranks } }
    : { toAct };
  return { change, match: { ...match, stage: { ...stage, out: asked?.out, ...facts } } };
}

/** Undefined if the rules are missing, or fail. */
function askRules(game: Rules, match: Match, { state, outcome }: Started): Facts | undefined {
  const rules = findRules(game, match);
  // Those whose leaving ended the match were still there when it last had seats to act.
  const seats = outcome ? match.seats.map(({ player, name }) => ({ player, name })) : match.seats;
  try {
    return rules?.timed(() => factsOf(rules, state, seats));
  } catch (error) {
    if (error instanceof GameError) return undefined;
    throw error;
  }
}

/** The best guess at who is to act. It keeps the clock running until the rules can say. */
function lastToBegin({ clock }: Match): Seat[] {
  const deadlines = clock?.deadlines ?? [];
  return deadlines.flatMap((at, seat) => (at === Math.max(...deadlines) ? [seat] : []));
}

/** A match's end was written to its players' lists together with its last version. */
async function listedOutcomeAt(
  table: Table,
  game: string,
  id: string,
  { change, match }: Revision,
): Promise<MatchOutcome | undefined> {
  const pk = matchesOf(itemAt(playersOf(match), 0));
  const row = await table.get<Listed<MatchSummary>>({ pk, sk: timeOrder(match.createdAt, id) });
  const outcome = row && upgradeSummary(row.summary).outcome;
  if (!outcome || (await table.get(versionKey(game, id, change.version + 1)))) return undefined;
  return outcome;
}
