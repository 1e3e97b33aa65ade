import { dungeonActions } from '../../api/dungeon.ts';
import { makeRoomKey } from '../../core/dungeon/room.ts';
import { handleStart } from '../platform/matches/start.ts';
import { hostedDungeon } from './hosting.ts';
import { loadRoom } from './layout-store.ts';
import { loadMap } from './map-store.ts';

export default handleStart(dungeonActions.start, {
  ...hostedDungeon,
  async prepare({ map }, { table, caller }) {
    const { layout } = await loadMap(table, map);
    const start = await loadRoom(table, makeRoomKey(layout, 0));
    return { input: { player: caller.name, map, layout, start } };
  },
});
