import fc from 'fast-check';
import { rate } from 'openskill';
import { describe, expect, test } from 'vitest';
import { openMatch, runCommand } from '../../../core/engine/commands.ts';
import { showMatch } from '../../../core/engine/present.ts';
import { isCounted, placingOf, skillsAfter } from '../../../core/engine/rating.ts';
import { rulesOf } from '../../../core/engine/rules.ts';
import { simulate, simulationOf } from '../../../core/engine/simulation.ts';
import { FIRST_SKILL, ratingOf } from '../../../core/engine/skill.ts';
import { verifyReplay } from '../../../core/play.ts';
import { checkGame, playMatch } from '../../../core/testing/index.ts';
import { highest } from '../../support/highest.ts';
import { CONCEDE, PASS, PLAY, tricks, tricksWith } from '../../support/tricks.ts';

const PLAYERS = ['a', 'b', 'c', 'd'];
const moveOf = (seat, move) => ({ type: 'move', seat, move });
const EVERYONE_MOVES = [
  [moveOf(0, PLAY), moveOf(1, PASS), moveOf(3, PASS)],
  [moveOf(1, PLAY), moveOf(0, PASS), moveOf(2, PASS)],
].flat();
const leaveOf = (player) => ({ type: 'leave', player });

function ratedAfter(game, commands) {
  const rules = rulesOf(game);
  const seats = PLAYERS.map((player) => ({ player, name: player }));
  const opening = { input: {}, seats, seed: 'seed', practice: false, rated: true, now: 0 };
  return commands.reduce(
    (latest, command) => runCommand(rules, latest, command, 0),
    openMatch(rules, opening),
  );
}

async function gainsOf({ match }) {
  const skills = await skillsAfter(Array(4).fill(FIRST_SKILL), placingOf(match));
  return skills.map((skill) => (skill ? ratingOf(skill) - 1500 : 0));
}

describe("an outcome's `winners`", () => {
  test.each([
    [[3, 1, 2], [0]],
    [
      [3, 1, 3],
      [0, 2],
    ],
    [[2, 2, 2], []],
  ])('of the numbers %j are %j', (numbers, winners) => {
    const match = playMatch(highest, { seats: 3 });
    numbers.forEach((number, seat) => match.move(seat, number));
    expect(match.outcome.winners).toEqual(winners);
  });

  test.each([
    [{ ranks: [1] }, [0]],
    [{ ranks: [2] }, []],
    [{ winner: { side: 0, name: 'Ada' } }, [0]],
    [{ winner: null }, []],
    [{ ranks: [1], winners: ['Ada'] }, ['Ada']],
  ])("of a lone player's %j are %j", (given, winners) => {
    const game = { ...highest, seats: 1, rated: false, outcome: () => ({ reason: 'x', ...given }) };
    expect(playMatch(game).outcome.winners).toEqual(winners);
  });

  test("include the teammates of the rules' `winner`", () => {
    const outcome = () => ({ reason: 'x', winner: { side: 1, name: 'Bob' } });
    expect(playMatch(tricksWith({ outcome })).outcome).toMatchObject({
      ranks: [2, 1, 2, 1],
      winners: [1, 3],
    });
  });

  test('may be missing from a replay, but not wrong', () => {
    const replay = playMatch(tricks).leave(0).replay();
    const verdictWith = (outcome) => verifyReplay(tricks, { ...replay, outcome }).verified;
    const { winners: _, ...earlier } = replay.outcome;
    expect([verdictWith(earlier), verdictWith({ ...earlier, winners: [0] })]).toEqual([
      true,
      false,
    ]);
  });
});

describe('a team', () => {
  const concedes = (state, seat) => ({ state: { ...state, conceded: seat % 2 } });
  const says = (state) => ({ state, outcome: { reason: 'left', ranks: [2, 1, 2, 1] } });

  test.each([
    ['a forfeit', 'forfeit'],
    ['the state that `onLeave` gives', concedes],
    ['the outcome that `onLeave` gives', says],
  ])('loses as one by %s', async (_, onLeave) => {
    const ended = ratedAfter(tricksWith({ onLeave }), [...EVERYONE_MOVES, leaveOf('a')]);
    const { outcome } = showMatch(rulesOf(tricks), ended, { player: 'c', now: 0 });
    expect(outcome).toMatchObject({ winner: null, winners: [1, 3] });
    expect(await gainsOf(ended)).toEqual([-118, 118, -118, 118]);
  });

  test('that wins without its leaver gains nothing for them', async () => {
    const game = tricksWith({ onLeave: 'bot', bot: (_view, [move]) => move });
    const ended = ratedAfter(game, [...EVERYONE_MOVES, leaveOf('a'), moveOf(1, CONCEDE)]);
    expect(await gainsOf(ended)).toEqual([-118, -118, 118, -118]);
  });

  test('gives nothing for its members who never moved', async () => {
    const idle = ratedAfter(tricks, [leaveOf('a')]);
    expect([await gainsOf(idle), isCounted(idle.match)]).toEqual([[-118, 0, -118, 0], false]);
    const half = ratedAfter(tricks, [moveOf(0, PLAY), leaveOf('c')]);
    expect([await gainsOf(half), isCounted(half.match)]).toEqual([[-118, 59, -118, 59], true]);
  });

  test('of everyone is not rated', () => {
    const ended = ratedAfter(tricksWith({ teamOf: () => 'all' }), [
      ...EVERYONE_MOVES,
      leaveOf('a'),
    ]);
    expect([placingOf(ended.match), isCounted(ended.match)]).toEqual([undefined, false]);
  });

  test("against one other gets OpenSkill's own ratings", async () => {
    const skills = [30, 22, 19, 27].map((mu, seat) => ({ mu, sigma: 3 + seat }));
    const [[first, third], [second, fourth]] = rate(
      [
        [skills[0], skills[2]],
        [skills[1], skills[3]],
      ],
      { rank: [2, 1] },
    );
    const after = await skillsAfter(skills, { ranks: [2, 1, 2, 1], idle: [], teams: [0, 1, 0, 1] });
    expect(after.map(ratingOf)).toEqual([first, second, third, fourth].map(ratingOf));
  });

  test('that is not first has no member who gains, whatever the ratings', async () => {
    const member = fc.record({
      team: fc.nat(3),
      mu: fc.integer({ min: 1, max: 60 }),
      sigma: fc.integer({ min: 1, max: 9 }),
    });
    const places = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 4, maxLength: 4 });
    const members = fc.array(member, { minLength: 5, maxLength: 8 });
    await fc.assert(
      fc.asyncProperty(members, places, async (skills, placeOf) => {
        const teams = skills.map(({ team }) => team);
        fc.pre(new Set(teams).size > 1);
        const ranks = teams.map((team) => placeOf[team]);
        const after = await skillsAfter(skills, { ranks, idle: [], teams });
        const gainers = [...skills.keys()].filter((seat) => !(after[seat].mu <= skills[seat].mu));
        expect(gainers.filter((seat) => ranks[seat] > Math.min(...ranks))).toEqual([]);
      }),
      { seed: 28 },
    );
  });

  test('is shown in play only if it cannot be a secret', () => {
    const teamsSeen = (members, commands = [], player = 'a') => {
      const game = tricksWith({ reveal: 'players', ...members });
      return showMatch(rulesOf(game), ratedAfter(game, commands), { player, now: 0 }).teams;
    };
    const teamOf = ({ turn }, seat) => (seat === turn ? 'wolf' : 'village');
    const secret = ['wolf', 'village', 'village', 'village'];
    expect(teamsSeen({}, [], 'stranger')).toEqual([0, 1, 0, 1]);
    expect(teamsSeen({ teamOf })).toBeUndefined();
    expect(teamsSeen({ teamOf: (state, seat) => teamOf(state ?? {}, seat) })).toBeUndefined();
    expect(teamsSeen({ teamOf, hidesNothing: true })).toEqual(secret);
    expect(teamsSeen({ teamOf }, [leaveOf('b')])).toEqual(secret);
    expect(teamsSeen({ teamOf }, [leaveOf('b')], 'stranger')).toBeUndefined();
  });

  test.each([undefined, null, 0.5, {}, 'x'.repeat(65)])('cannot be named %j', (team) => {
    expect(() => playMatch(tricksWith({ teamOf: () => team }))).toThrow('`teamOf` must give');
  });

  test('wins for each of its seats in a simulation', () => {
    const rules = rulesOf(tricks);
    const lineup = { input: {}, sides: PLAYERS };
    const range = { seed: 'teams', from: 0, to: 50 };
    const { wins, draws, turns } = simulate(rules, simulationOf(rules), lineup, range);
    expect([wins[0] + wins[1], wins[2] + wins[3], draws, turns]).toEqual([50, 50, 0, 50 * 24]);
  });
});

test('a game with teams, windows, banks, emotes and offers keeps the laws', () =>
  expect(checkGame(tricks, { matches: 8 })).resolves.toBeUndefined());

test('`checkGame` tries the moves that are listed for a seat that is not to act', async () => {
  const apply = (state, seat, move, context) => {
    if (seat === 2 && state.turn === 0 && move.type === 'cheer') throw new Error('Not yet.');
    return tricks.apply(state, seat, move, context);
  };
  await expect(checkGame({ ...tricks, apply }, { matches: 1 })).rejects.toThrow('Not yet.');
});
