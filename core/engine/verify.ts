// Plays a finished match again from its replay, and compares.
import { applyCommand, firstRevision } from './commands.ts';
import { commitmentOf, DICE_VERSION } from './dice.ts';
import { movedTo, rulesAt } from './find-rules.ts';
import { canonicalJson } from './json.ts';
import { itemAt } from './lists.ts';
import {
  hostOf,
  leaverIn,
  movesOf,
  type Command,
  type Match,
  type PlayedMove,
  type Revision,
} from './match.ts';
import type { ShownSeat } from './present.ts';
import { outcomeOf, seatsToAct } from './progress.ts';
import { fixesOf, isSameStamp, stampOf, UNRELEASED, type RulesStamp } from './releases.ts';
import type { Replay, ReplayItem } from './replay.ts';
import { hasBot, type Rules } from './rules.ts';
import { addMove, withdraw } from './steps.ts';
import { shortened } from './text.ts';
import { timeControlFor } from './time-control.ts';
import { timeoutOf } from './timeout.ts';
import { afterBotsThought } from './turns.ts';
import { parseTolerantly } from './validation/parse-input.ts';
import { accepts } from './validation/schema-parts.ts';

const SERVERS_SEED = /^[0-9a-f]{64}$/;

/**
 * Whether a replay holds; if not, the version at which it fails, and why.
 *
 * @example
 * if (!verdict.verified) console.log(verdict.version, verdict.reason);
 */
export type Verdict = { verified: true } | { verified: false; version: number; reason: string };

/** A replay that a program has made with `turnkeep/core` has no `opened`, and may have any seed. */
export function verifyReplay(
  game: Rules,
  replay: Replay,
  isFromServer = replay.items[0]?.opened !== undefined,
): Verdict {
  let version = 0;
  try {
    checkDice(replay);
    if (isFromServer) checkPractice(replay);
    let stamp: RulesStamp = replay;
    let rules = rulesFor(game, stamp);
    let revision: Revision | undefined;
    const undoTargets = new Map<number | undefined, Revision | undefined>(
      replay.items.flatMap(({ undone }) => (undone ? [[undone.toVersion, undefined]] : [])),
    );
    for (; version < replay.items.length; version++) {
      const recorded = itemAt(replay.items, version);
      if (recorded.version !== version) throw new Error('It is missing or out of order.');
      const { fixedBy: next = replay } = recorded;
      if (!isSameStamp(stamp, next)) {
        rules = rulesFor(game, next);
        if (!revision || !isFixOf(game, stamp, next)) {
          throw new Error(
            `Release ${next.rulesVersion} is no fix of release ${stamp.rulesVersion}.`,
          );
        }
        [stamp, revision] = [next, movedTo(rules, revision)];
      }
      const earlier = undoTargets.get(recorded.undone?.toVersion);
      revision = playItem(rules, replay, recorded, { previous: revision, earlier });
      revision = afterBotsThought(revision, recorded.botMs ?? 0);
      if (undoTargets.has(version)) undoTargets.set(version, revision);
      checkSame('The undo', recorded.undone?.toVersion, revision.change.undoneTo);
      checkEvents(recorded.events, revision.change.events);
      checkSame('The leaver', recorded.left?.player, leaverIn(revision));
      checkTimeout(revision);
      checkMovers(rules, revision);
    }
    if (!revision || version <= replay.finalVersion) throw new Error('It is missing.');
    version--;
    checkSame('The final version', replay.finalVersion, version);
    checkEnd(replay, revision.match);
    return { verified: true };
  } catch (error) {
    // A tampered input can make the rules throw anything, which is as much a verdict as a mismatch.
    return { verified: false, version, reason: reasonOf(error) };
  }
}

/** A game that is given without its releases stands in for any of them. */
function rulesFor(game: Rules, stamp: RulesStamp): Rules {
  const standsIn = !game.releases && stamp.rulesDigest !== undefined;
  return rulesAt(game, standsIn ? { ...stampOf(stamp), rulesDigest: UNRELEASED } : stamp);
}

function isFixOf({ releases }: Rules, from: RulesStamp, to: RulesStamp): boolean {
  return !releases || fixesOf(releases.all, from).some((fix) => isSameStamp(fix, to));
}

function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return 'Failed.';
  return error.cause instanceof Error ? `${error.message} ${error.cause.message}` : error.message;
}

function checkDice({ seed, commitment, diceVersion }: Replay): void {
  if (diceVersion !== DICE_VERSION) throw new Error(`Dice version ${diceVersion} is unknown.`);
  if (commitmentOf(seed) !== commitment) throw new Error('The seed does not match the commitment.');
}

function checkPractice({ practice, seed, items }: Replay): void {
  if (!practice && !SERVERS_SEED.test(seed)) {
    throw new Error('It is not marked as practice, but no server picks a seed like this one.');
  }
  const hasUndo = items.some(({ undone }) => undone);
  if (practice && !hasUndo && items.some(({ joined }) => joined)) {
    throw new Error('It is marked as practice, but nobody can join a practice match.');
  }
}

/** A timeout moves for no person but the late one, and for that one unless they leave. */
function checkTimeout(revision: Revision): void {
  const { change, match } = revision;
  const { command } = change;
  if (command.type !== 'timeout') return;
  const movers = movesOf(change).flatMap(({ seat }) => (match.seats[seat]?.player ? [seat] : []));
  const expected = leaverIn(revision) ? [] : [command.seat];
  checkSame('The list of people moved for', [...new Set(movers)], expected);
}

/** A version is one command, followed by all that the bots do in answer. */
function checkMovers(rules: Rules, { change, match }: Revision): void {
  const isBot = (seat: number): boolean => match.seats[seat]?.player === null;
  if (!hasBot(rules) || !match.seats.some((_, seat) => isBot(seat))) return;
  const { type } = change.command;
  const moves = movesOf(change);
  const byPeople = moves.filter(({ seat }) => !isBot(seat));
  const comeFirst = byPeople.every((played, index) => played === moves[index]);
  const isInOrder =
    type === 'timeout'
      ? comeFirst
      : type === 'move'
        ? comeFirst && byPeople.length === 1
        : byPeople.length <= Number(type === 'start');
  if (!isInOrder || seatsToAct(match).some(isBot)) {
    throw new Error('Its moves do not fit the seats that are said to be played by bots.');
  }
}

/** A bot's moves are taken from the record like anyone's, so a better bot breaks no replay. */
function playItem(
  rules: Rules,
  replay: Replay,
  recorded: ReplayItem,
  { previous, earlier }: Record<'previous' | 'earlier', Revision | undefined>,
): Revision {
  // oxlint-disable-next-line no-restricted-globals -- parsing a time does not read the clock
  const now = Date.parse(recorded.at);
  const moves = recorded.moves.map((played) => ({
    ...played,
    move: parseTolerantly(rules.schemas.move, played.move),
  }));
  const play = (start: Revision, further: readonly PlayedMove[]): Revision =>
    further.reduce((revision, played) => addMove(rules, revision, played), start);
  const before = previous ?? open(rules, replay, recorded, now);
  const commands = commandsIn(rules, replay, recorded, { match: before.match, now });
  if (commands.length > (previous ? 1 : 0)) throw new Error('It has a second command.');
  if (!previous) return play(before, moves);
  const [command] = commands;
  if (command) return play(applyCommand(rules, previous, command, now, earlier), moves);
  const [first, ...further] = moves;
  if (!first) throw new Error('It has neither a command nor a move.');
  // Up to release 0.2.0, a host could withdraw a match that waited by conceding.
  if (previous.match.stage.kind === 'waiting' && first.seat === 0 && further.length === 0) {
    const change = {
      version: recorded.version,
      at: now,
      command: { ...first, type: 'move' as const },
      events: [],
    };
    return withdraw({ change, match: previous.match });
  }
  return play(applyCommand(rules, previous, { ...first, type: 'move' }, now), further);
}

function isLeftOut(
  { schemas: { setup }, toInput }: Rules,
  { input, setupLeftOut }: Replay,
): boolean {
  if (setupLeftOut) return input === null;
  // A replay from release 0.2.0 does not say, so the schema must.
  if (input !== null || toInput || accepts(setup, null)) return false;
  return accepts(setup, undefined) && parseTolerantly(setup, undefined) === undefined;
}

function open(rules: Rules, replay: Replay, { opened }: ReplayItem, now: number): Revision {
  const { seed, practice, items } = replay;
  const input = isLeftOut(rules, replay) ? undefined : replay.input;
  // A replay from release 0.1.0 has no `opened`, and nobody ever left its seats.
  const guests = items.filter(({ joined }) => joined).length;
  const seats = opened?.seats ?? replay.seats.slice(0, replay.seats.length - guests);
  const { turnSeconds = null, timeBank = null } = replay;
  const clock = timeControlFor(rules, { turnSeconds, timeBank });
  // A replay does not say who was invited. Those who declined were, and all who joined were admitted.
  const named = items.flatMap(({ joined, declined }) => (declined ?? joined)?.player ?? []);
  const invited = items.some(({ declined }) => declined) ? named : undefined;
  const admission = { seatCount: opened?.seatCount, order: opened?.order, invited };
  return firstRevision(rules, { input, seats, admission, seed, practice, clock, now });
}

function commandsIn(
  rules: Rules,
  replay: Replay,
  recorded: ReplayItem,
  { match, now }: { match: Match; now: number },
): Command[] {
  const { joined, left, kicked, declined, began, timedOut, extended, realigned, voided } = recorded;
  const host = hostOf(match) ?? '';
  const commands: Command[] = [];
  if (joined) {
    const guest = joined.player === undefined ? itemAt(replay.seats, joined.seat) : joined;
    const { player, name = '' } = guest;
    checkSame("The guest's seat", joined.seat, match.seats.length);
    commands.push({ type: 'join', player: player ?? '', name, entry: joined.entrant });
  }
  if (timedOut) {
    // Release 0.2.0 named no other late seats, and let them lose together only by a forfeit.
    const isImplied = !timedOut.alsoLate && rules.onLeave === 'forfeit';
    commands.push(
      isImplied ? timeoutOf(rules, match, timedOut.seat, now) : { ...timedOut, type: 'timeout' },
    );
  } else if (left) commands.push({ type: 'leave', player: left.player });
  if (kicked) commands.push({ type: 'kick', player: host, guest: kicked.player });
  if (declined) commands.push({ type: 'decline', player: declined.player });
  if (began) commands.push({ type: 'begin', player: host, bots: began.bots });
  const { offered, offerDeclined } = recorded;
  if (offered) commands.push({ type: 'offer', seat: offered.seat, offer: offered.type });
  if (offerDeclined) commands.push({ type: 'decline-offer', seat: offerDeclined.seat });
  if (extended) commands.push({ ...extended, type: 'extend' });
  if (realigned) commands.push({ type: 'realign' });
  if (voided) commands.push({ type: 'void', cause: voided.cause });
  return commands;
}

function checkEnd(replay: Replay, match: Match): void {
  const outcome = outcomeOf(match);
  // Release 0.1.0 gave no ranks.
  const hasRanks = replay.outcome.ranks !== undefined || replay.items[0]?.opened !== undefined;
  const played = outcome && {
    ...outcome,
    ...(!hasRanks && { ranks: undefined }),
    // Nor did 0.2.0 give winners.
    ...(!('winners' in replay.outcome) && { winners: undefined }),
  };
  checkSame('The outcome', replay.outcome, played);
  checkSame('The mark of practice', replay.practice, match.practice);
  const holders = (seats: readonly ShownSeat[]): object[] =>
    seats.map(({ player, name, leftBy }) => ({ player, name, leftBy }));
  checkSame('The seating', holders(replay.seats), holders(match.seats));
}

function checkEvents(recorded: readonly unknown[], played: readonly unknown[]): void {
  for (let index = 0; index < Math.max(recorded.length, played.length); index++) {
    checkSame(`Event ${index + 1}`, recorded[index], played[index]);
  }
}

/** Tools that format a saved file may reorder its keys. */
function checkSame(subject: string, recorded: unknown, played: unknown): void {
  const [was, is] = [canonicalJson(recorded), canonicalJson(played)];
  if (was === is) return;
  throw new Error(
    `${subject} is recorded as ${shortened(was, 300)}, but playing gives ${shortened(is, 300)}.`,
  );
}
