import { dungeon } from '../../core/dungeon/game.ts';
import { makeRoomKey } from '../../core/dungeon/room.ts';
import type { DungeonInput } from '../../core/dungeon/run.ts';
import { balanceOf, stateOf } from '../../core/engine/built-in.ts';
import { findRules } from '../../core/engine/rules.ts';
import type { Hosting } from '../matches/hosted-game.ts';
import { loadRoom } from './layout-store.ts';
import { bestRunKey, enterLeaderboard } from './leaderboard.ts';
import { loadMap } from './map-store.ts';
import { sweepMaps } from './sweep.ts';

const hosting: Hosting<{ map: string }> = {
  async prepare({ setup: { map } }, { table, caller }, game) {
    const balance = balanceOf(dungeon, game);
    const { layout, summary } = await loadMap(table, balance, map);
    const start = await loadRoom(table, balance, makeRoomKey(layout, 0));
    const named = !summary.builtIn && { mapName: summary.name };
    return { setup: { player: caller.name, map, ...named, layout, start } satisfies DungeonInput };
  },
  titleOf(match, game) {
    const run = stateOf(dungeon, match);
    const { maps } = balanceOf(dungeon, findRules(game, match) ?? game);
    return run && (run.mapName ?? maps.get(run.layout)?.plan.name);
  },
  loadFixed: (key, table, rules) => loadRoom(table, balanceOf(dungeon, rules), key),
  writesFor: enterLeaderboard,
  rankedKeyOf(match, player) {
    const run = stateOf(dungeon, match);
    return run?.escaped ? bestRunKey(run.map, player) : undefined;
  },
  sweep: sweepMaps,
};

export default hosting;
