// The games that the package ships, and so what a bare name in a config can mean.
import autobattler from './autobattler/metagame.ts';
import cards from './cards/metagame.ts';
import duel from './duel/game.ts';
import dungeon from './dungeon/metagame.ts';
import type { BuiltInName } from './names.ts';
import skirmish from './skirmish/game.ts';

/** Each game's metagame, or the game itself if it has none. */
export const BUILT_IN = { dungeon, duel, skirmish, autobattler, cards } satisfies Record<
  BuiltInName,
  object
>;
