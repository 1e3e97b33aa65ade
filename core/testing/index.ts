// `turnkeep/testing`. It works with any test runner. Each export is a lasting promise.
export { checkGame, type CheckGameOptions } from './check-game.ts';
export { playMatch, type PlayMatchOptions, type TestMatch } from './play-match.ts';
export {
  playMetagame,
  type TestMetagame,
  type TestMetagameMatch,
  type TestPlayer,
} from './play-metagame.ts';
