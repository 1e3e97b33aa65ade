// Who played a match, how it stands and how it ended.
import { isYourTurn, type MatchRow } from '../../api/match-shapes.ts';
import { namesOf } from '../../core/engine/names.ts';
import { formatCount, formatList, formatOrdinal } from '../text/format.ts';

type Seats = MatchRow['seats'];
export type Outcome = NonNullable<MatchRow['outcome']>;
type Viewer = string | undefined;

const UNDECIDED = new Map([
  ['withdrawn', 'Withdrawn'],
  ['abandoned', 'Abandoned'],
  ['void', 'Void'],
]);
const WIN_PHRASES = new Map([
  ['conceded', ' by concession'],
  ['timed-out', ' on time'],
  ['forfeit', ' by forfeit'],
]);

/** The person whose seat it is, or was before a bot took it over. */
export const holderOf = ({ player, leftBy }: Seats[number]): string | undefined => player ?? leftBy;

export function describePlayers({ seats }: MatchRow, viewer: Viewer): string {
  const others = seats.filter((seat) => holderOf(seat) !== viewer);
  if (others.length === 0) return seats.length > 1 ? 'You in every seat' : 'Only you';
  const people = others.filter(holderOf).map(({ name }) => name);
  const bots = others.length - people.length;
  const theBots = bots === 0 ? [] : [bots === 1 ? 'a bot' : formatCount(bots, 'bot')];
  return formatList(['You', ...people, ...theBots]);
}

export function describeStatus(match: MatchRow, viewer: Viewer): string {
  const { status, seats } = match;
  if (status === 'waiting') return 'Waiting';
  const isShared = seats.some((seat) => holderOf(seat) !== viewer);
  return isShared && isYourTurn(match) ? 'Your turn' : 'In play';
}

/** As told to anyone. */
export function describeOutcome(
  { reason, winner, score, ranks = [] }: Outcome,
  seats: Seats,
  winVerb = 'wins',
): string {
  const points = score === undefined ? '' : ` with ${formatCount(score, 'point')}`;
  if (winner) return `${winner.name} ${winVerb}${WIN_PHRASES.get(reason) ?? points}`;
  const undecided = UNDECIDED.get(reason);
  if (undecided) return undecided;
  if (ranks.length === 1) return `${seats[0]?.name} loses${points}`;
  const first = namesOf(seats).filter((_, seat) => ranks[seat] === Math.min(...ranks));
  const isShared = first.length > 0 && first.length < seats.length;
  return isShared ? `${formatList(first)} share first place` : 'A draw';
}

/** As told to one of its players. */
export function describeResult(outcome: Outcome, seats: Seats, viewer: Viewer): string {
  const { reason, winner, ranks, score } = outcome;
  const undecided = winner ? undefined : UNDECIDED.get(reason);
  if (undecided) return undecided;
  const manner = WIN_PHRASES.get(reason) ?? '';
  const own = seats.flatMap((seat, index) => (holderOf(seat) === viewer ? index : []));
  // Release 0.1.0 gave a lone player's score without a rank.
  const places = ranks ?? (seats.length === 1 && score !== undefined && winner ? [1] : []);
  const place = own.length === 1 ? places[own[0] ?? 0] : undefined;
  // A player who held every seat, or who only set the fighters going, neither won nor lost.
  if (place === undefined) return winner ? `${winner.name} won${manner}` : 'A draw';
  const points =
    score === undefined || seats.length > 1 ? '' : ` with ${formatCount(score, 'point')}`;
  return describePlace(place, places) + manner + points;
}

function describePlace(place: number, places: number[]): string {
  if (places.length === 1) return place === 1 ? 'You won' : 'You lost';
  const ahead = places.filter((other) => other < place).length;
  const level = places.filter((other) => other === place).length;
  if (level === places.length) return 'A draw';
  if (ahead === 0) return level === 1 ? 'You won' : 'You shared the win';
  if (ahead + level === places.length && (ahead === 1 || level > 1)) return 'You lost';
  return `You came ${formatOrdinal(ahead + 1)} of ${places.length}`;
}
