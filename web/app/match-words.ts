// Who played a match and how it stands, as told to one of its players.
import type { MatchRow } from '../../api/match-shapes.ts';
import { counted } from '../lib/format.ts';

type Seats = MatchRow['seats'];
type Outcome = NonNullable<MatchRow['outcome']>;
type Viewer = string | undefined;

const LIST = new Intl.ListFormat('en-GB');
const ORDINAL = new Intl.PluralRules('en', { type: 'ordinal' });
const ORDINAL_ENDINGS: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };
const UNDECIDED = new Map([
  ['withdrawn', 'Withdrawn'],
  ['abandoned', 'Abandoned'],
]);
const MANNERS = new Map([
  ['conceded', ' by concession'],
  ['timed-out', ' on time'],
  ['forfeit', ' by forfeit'],
]);

const holderOf = ({ player, leftBy }: Seats[number]): string | undefined => player ?? leftBy;

export function describePlayers({ seats }: MatchRow, viewer: Viewer): string {
  const others = seats.filter((seat) => holderOf(seat) !== viewer);
  if (others.length === 0) return seats.length > 1 ? 'You in every seat' : 'Only you';
  const people = others.filter(holderOf).map(({ name }) => name);
  const bots = others.length - people.length;
  const theBots = bots === 0 ? [] : [bots === 1 ? 'a bot' : counted(bots, 'bot')];
  return LIST.format(['You', ...people, ...theBots]);
}

export function describeStatus(match: MatchRow, viewer: Viewer): string {
  const { status, seats, toAct = [], yourSeats = [] } = match;
  if (status === 'waiting') return 'Waiting';
  const isShared = seats.some((seat) => holderOf(seat) !== viewer);
  return isShared && yourSeats.some((seat) => toAct.includes(seat)) ? 'Your turn' : 'In play';
}

export function describeResult(outcome: Outcome, seats: Seats, viewer: Viewer): string {
  const { reason, winner, ranks, score } = outcome;
  const undecided = winner ? undefined : UNDECIDED.get(reason);
  if (undecided) return undecided;
  const manner = MANNERS.get(reason) ?? '';
  const own = seats.flatMap((seat, index) => (holderOf(seat) === viewer ? index : []));
  // Release 0.1.0 gave a lone player's score without a rank.
  const places = ranks ?? (seats.length === 1 && score !== undefined && winner ? [1] : []);
  const place = own.length === 1 ? places[own[0] ?? 0] : undefined;
  // A player who held every seat, or who only set the fighters going, neither won nor lost.
  if (place === undefined) return winner ? `${winner.name} won${manner}` : 'A draw';
  const points = score === undefined || seats.length > 1 ? '' : ` with ${counted(score, 'point')}`;
  return describePlace(place, places) + manner + points;
}

function describePlace(place: number, places: number[]): string {
  if (places.length === 1) return place === 1 ? 'You won' : 'You lost';
  const ahead = places.filter((other) => other < place).length;
  const level = places.filter((other) => other === place).length;
  if (level === places.length) return 'A draw';
  if (ahead === 0) return level === 1 ? 'You won' : 'You shared the win';
  if (ahead + level === places.length && (ahead === 1 || level > 1)) return 'You lost';
  const ending = ORDINAL_ENDINGS[ORDINAL.select(ahead + 1)] ?? 'th';
  return `You came ${ahead + 1}${ending} of ${places.length}`;
}
