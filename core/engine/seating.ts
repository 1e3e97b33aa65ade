// Filling a match's seats before it begins. Each function adds to a revision, or throws a RuleError.
import { withEntries } from './input.ts';
import { itemAt, without } from './lists.ts';
import {
  hostOf,
  playersOf,
  seatsOf,
  type Command,
  type Match,
  type Revision,
  type SeatHolder,
  type Waiting,
} from './match.ts';
import { botName } from './names.ts';
import { freeSeatsOf } from './progress.ts';
import { invalidInput, RuleError } from './rule-error.ts';
import type { Rules } from './rules.ts';
import { start, withdraw } from './steps.ts';
import { counted } from './text.ts';

/** Every version of a waiting match stores the list. */
const MAX_KICKED = 100;

export function withBots(seats: readonly SeatHolder[], count: number): SeatHolder[] {
  const present = seats.filter(({ player }) => player === null).length;
  const bots = Array.from({ length: count }, (_, index) => ({
    player: null,
    name: botName(present + index + 1),
  }));
  return [...seats, ...bots];
}

export function startIfFull(rules: Rules, revision: Revision, stage: Waiting): Revision {
  const isFull = freeSeatsOf(rules, revision.match, stage) === 0;
  return isFull ? startInOrder(rules, revision, stage) : revision;
}

/** Each entry moves with its seat. A bot that fills a missing player's place comes last. */
function startInOrder(
  rules: Rules,
  { change, match }: Revision,
  { input, order }: Waiting,
): Revision {
  if (!order) return start(rules, { change, match }, input);
  const unplaced = [...match.seats.keys()];
  const placed = order.flatMap((player) => {
    const index = unplaced.findIndex((seat) => match.seats[seat]?.player === player);
    return index === -1 ? [] : unplaced.splice(index, 1);
  });
  const inOrder = <Item>(items: readonly Item[]): Item[] =>
    [...placed, ...unplaced].map((seat) => items[seat] as Item);
  const seats = inOrder(match.seats.with(0, { ...itemAt(match.seats, 0), joinedAt: 0 }));
  const reordered = rules.schemas.entry
    ? withEntries(rules, input, (entries) => inOrder(entries))
    : input;
  return start(rules, { change, match: { ...match, seats } }, reordered);
}

export function isAdmitted({ invited, kicked }: Waiting, player: string): boolean {
  return !kicked?.includes(player) && (invited?.includes(player) ?? true);
}

export function mayJoin(match: Match, player: string): boolean {
  const { stage } = match;
  return (
    stage.kind === 'waiting' && isAdmitted(stage, player) && seatsOf(match, player).length === 0
  );
}

/** The invited players who have neither come nor declined. */
export function awaitedBy(match: Match): string[] {
  const { stage } = match;
  if (stage.kind !== 'waiting') return [];
  return without(stage.invited ?? [], [...playersOf(match), ...(stage.declined ?? [])]).filter(
    (player) => isAdmitted(stage, player),
  );
}

/** Gives the waiting stage. */
export function assertMayJoin(match: Match, player: string): Waiting {
  const stage = waitingStage(
    match,
    new RuleError('seat-taken', 'Every seat in this match is taken.'),
  );
  if (seatsOf(match, player).length > 0) {
    throw new RuleError('seat-taken', 'You already hold a seat in this match.');
  }
  if (isAdmitted(stage, player)) return stage;
  const why = stage.kicked?.includes(player) ? 'removed you from' : 'not invited you to';
  throw new RuleError('forbidden', `The host has ${why} this match.`);
}

export function join(
  rules: Rules,
  { change, match }: Revision,
  guest: { player: string; name: string; entry: unknown },
): Revision {
  const { player, name } = guest;
  const waiting = assertMayJoin(match, player);
  const input = withEntries(rules, waiting.input, (entries) => [...entries, guest.entry ?? null]);
  const stage = { ...waiting, input };
  const seats = [...match.seats, { player, name, joinedAt: change.version }];
  return startIfFull(rules, { change, match: { ...match, seats, stage } }, stage);
}

export function leaveLobby(
  rules: Rules,
  revision: Revision,
  stage: Waiting,
  player: string,
): Revision {
  const isHost = player === hostOf(revision.match);
  return isHost ? withdraw(revision) : unseat(rules, revision, stage, player);
}

/** The guest need not be seated: one who has just left is kept out all the same. */
export function kick(
  rules: Rules,
  { change, match }: Revision,
  host: string,
  guest: string,
): Revision {
  assertIsHost(match, host);
  const stage = waitingStage(match, matchStarted());
  const kicked = [...(stage.kicked ?? []), guest];
  const refusal = (message: string): RuleError => invalidInput([{ path: 'player', message }]);
  if (guest === host) throw refusal('Is you, the host. Leave, to withdraw the match.');
  if (kicked.length > MAX_KICKED) {
    throw refusal(`A match keeps out at most ${MAX_KICKED} players. Open one by invitation.`);
  }
  return unseat(rules, { change, match }, { ...stage, kicked }, guest);
}

export function decline({ change, match }: Revision, player: string): Revision {
  const stage = waitingStage(match, matchStarted());
  if (!awaitedBy(match).includes(player)) {
    throw new RuleError('forbidden', 'This match is not waiting for you.');
  }
  const declined = [...(stage.declined ?? []), player];
  return { change, match: { ...match, stage: { ...stage, declined } } };
}

/** `bots` has an entry for each bot to add first. */
export function begin(
  rules: Rules,
  { change, match }: Revision,
  { player: host, bots, botLevel = match.botLevel }: Extract<Command, { type: 'begin' }>,
): Revision {
  assertIsHost(match, host);
  const stage = waitingStage(match, matchStarted());
  if (bots.length > freeSeatsOf(rules, match, stage)) {
    throw new RuleError('seat-taken', 'There are not that many free seats.');
  }
  const seats = withBots(match.seats, bots.length);
  if (seats.length < rules.seats.min) {
    const has = `${counted(rules.seats.min, 'seat')} filled, and has ${seats.length}`;
    throw new RuleError('too-few-players', `This match needs ${has}.`);
  }
  const added = bots.map((bot) => bot ?? null);
  const input = withEntries(rules, stage.input, (entries) => [...entries, ...added]);
  return startInOrder(rules, { change, match: { ...match, seats, botLevel } }, { ...stage, input });
}

export function assertIsHost(match: Match, player: string): void {
  if (hostOf(match) !== player) {
    throw new RuleError('forbidden', 'Only the host of this match may do that.');
  }
}

export function matchStarted(): RuleError {
  return new RuleError('match-started', 'This match has already begun.');
}

function waitingStage({ stage }: Match, ifStarted: RuleError): Waiting {
  if (stage.kind === 'waiting') return stage;
  if (stage.kind === 'started') throw ifStarted;
  throw new RuleError('match-finished', 'The host has withdrawn this match.');
}

function unseat(
  rules: Rules,
  { change, match }: Revision,
  stage: Waiting,
  player: string,
): Revision {
  const freed = seatsOf(match, player);
  const stays = (_: unknown, seat: number): boolean => !freed.includes(seat);
  const input = withEntries(rules, stage.input, (entries) => entries.filter(stays));
  return {
    change,
    match: { ...match, seats: match.seats.filter(stays), stage: { ...stage, input } },
  };
}
