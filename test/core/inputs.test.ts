import { expect, test } from 'vitest';
import * as core from '../../games/core.ts';
import { go } from '../support/maps.ts';
import { example } from '../support/play.ts';

const opening = { seats: [{ player: 'ada', name: 'Ada' }], seed: 'seed', practice: true, now: 0 };
const outcomeOf = (game, revision) =>
  core.showMatch(game, revision, { player: 'ada', language: 'en', now: 0 }).outcome;

test('a dungeon can be walked with the exports alone', () => {
  const { input, roomAt } = core.prepareDungeon(example('dungeon/cellar'), 'Ada');
  let revision = core.openMatch(core.dungeon, { ...opening, input });
  for (const move of ['hall', 'stairs'].map(go)) {
    const fixed = core.neededFor(core.dungeon, revision.match, move).map(roomAt);
    revision = core.playMove(core.dungeon, revision, { player: 'ada', move, fixed, now: 0 });
  }
  expect(outcomeOf(core.dungeon, revision).reason).toBe('exit');
});

test.each([
  [core.duel, core.makeDuelInput, 'duel/rooftop', 'defeat'],
  [core.skirmish, core.makeSkirmishInput, 'skirmish/six-classes', 'last-standing'],
])(
  'a battle can be fought from a setup as the API takes it (%#)',
  (game, makeInput, file, reason) => {
    const first = core.openMatch(game, { ...opening, input: makeInput(example(file)) });
    const move = { type: 'advance', turns: 500 };
    expect(
      outcomeOf(game, core.playMove(game, first, { player: 'ada', move, now: 0 })).reason,
    ).toBe(reason);
    expect(() => makeInput({})).toThrow(core.RuleError);
  },
);
