import { expect, test } from 'vitest';
import { checkScreens } from '../../web/game/check-screens.ts';

const Board = () => null;

test.each([
  [Board, 'must be `defineScreens'],
  [{ board: Board }, 'no member `board`. Theirs are Board, '],
  [{ Board, MatchScreen: Board }, 'not both'],
])('screens that would do nothing are refused: %o', (screens, message) => {
  expect(() => checkScreens(screens)).toThrow(message);
});
