import { expect, test } from 'vitest';
import { narratedStoryOf } from '../../web/match/story.ts';

const seats = [
  { player: 'ada', name: 'Ada' },
  { player: 'bo', name: 'Bo', leftBy: 'bo' },
];
const left = { player: 'bo' };
const [dealt, won] = ['dealt', 'won'].map((type) => ({ type, text: type }));

function storyOf(entries, eventsTold = Infinity) {
  const log = entries.map((entry, version) => ({ version, moves: [], events: [], ...entry }));
  const told = log.flatMap(({ events }) => events).slice(0, eventsTold);
  return narratedStoryOf({ match: { seats, turnSeconds: 60 }, log }, told).map(({ text }) => text);
}

test('a leave is told once the screen has reached it, and a seat given up before play is not', () => {
  const log = [{ left }, { events: [dealt, dealt] }, { left, events: [won] }];
  expect(storyOf(log)).toEqual(['dealt', 'dealt', 'Bo left the match.', 'won']);
  expect(storyOf(log, 1)).toEqual(['dealt']);
});

test('a loss on time is told once', () => {
  const late = { left, timedOut: { seat: 1 } };
  expect(storyOf([{ ...late, events: [won] }])).toEqual([
    'Bo ran out of time.',
    'Bo is out.',
    'won',
  ]);
  const own = { type: 'timed-out', text: 'Too slow, Bo.' };
  expect(storyOf([{ ...late, events: [own] }])).toEqual(['Too slow, Bo.']);
});
