import { expect, test } from 'vitest';
import { withWinners } from '../../core/engine/outcome.ts';
import { describeOutcome, describeResult } from '../../web/match/match-words.ts';

const seats = ['Ada', 'Bo', 'Cy', 'Di'].map((name) => ({ player: name, name }));
const inTeams = { seats, teams: [0, 1, 0, 1] };
const ending = (reason, ranks) => withWinners({ reason, winner: null, ranks });

function toldOf(outcome, table) {
  const toPlayers = ['Ada', 'Bo'].map((viewer) => describeResult(outcome, table, viewer));
  return [describeOutcome(outcome, table), ...toPlayers];
}

test("a team's win is told as one, also where the teams are not known", () => {
  expect(toldOf(ending('forfeit', [1, 3, 1, 3]), inTeams)).toEqual([
    'Ada and Cy win by forfeit',
    'Your team won by forfeit',
    'Your team lost by forfeit',
  ]);
  expect(toldOf(ending('points', [1, 2, 1, 2]), { seats })).toEqual([
    'Ada and Cy share first place',
    'You and Cy won',
    'You lost',
  ]);
});

test('a tie of all is a draw', () => {
  expect(new Set(toldOf(ending('points', [1, 1, 1, 1]), inTeams))).toEqual(new Set(['A draw']));
});

test("a game's own `winners` are not taken for seats", () => {
  const outcome = { ...ending('points', [1, 2, 1, 2]), winners: ['villagers'] };
  expect(describeResult(outcome, inTeams, 'Ada')).toBe('Your team won');
});

test('a forfeit that the clock caused is on time, to everyone', () => {
  expect(toldOf(ending('forfeit', [1, 3, 1, 3]), { ...inTeams, timedOut: { seat: 1 } })).toEqual([
    'Ada and Cy win on time',
    'Your team won on time',
    'Your team lost on time',
  ]);
});
