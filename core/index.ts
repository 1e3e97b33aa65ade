// `turnkeep/core`. Each export is a lasting promise.
export { autobattler } from './autobattler/game.ts';
export { cards } from './cards/game.ts';
export { duel } from './duel/game.ts';
export { dungeon } from './dungeon/game.ts';
export { skirmish } from './skirmish/game.ts';

export { makeDuelInput, makeSkirmishInput, prepareDungeon } from './inputs.ts';

export type { Dice } from './engine/dice.ts';
export type { Game, GameTypes, Outcome } from './engine/game.ts';
export { joinMatch, neededFor, openMatch, playMove } from './engine/lifecycle.ts';
export type { Revision } from './engine/match.ts';
export { showMatch } from './engine/present.ts';
export { verifyReplay, type Replay, type Verdict } from './engine/replay.ts';
export { RuleError } from './engine/rule-error.ts';
