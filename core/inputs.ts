// From what a user would send the API to what `openMatch` takes, for those who use the rules alone.
import type * as z from 'zod/mini';
import type { DuelTypes } from './duel/game.ts';
import { setupSchema as duelSetup } from './duel/schemas.ts';
import { makeInput as duelInput } from './duel/setup.ts';
import { DEFAULT_ENTITIES } from './dungeon/entities.ts';
import type { DungeonInput } from './dungeon/game.ts';
import { buildDungeon } from './dungeon/map.ts';
import { parseRoomKey, type Room } from './dungeon/room.ts';
import { mapSchema } from './dungeon/schemas.ts';
import { itemAt } from './engine/lists.ts';
import { parseInput } from './engine/parse-input.ts';
import { invalidInput } from './engine/rule-error.ts';
import type { SkirmishTypes } from './skirmish/game.ts';
import { setupSchema as skirmishSetup } from './skirmish/schemas.ts';
import { makeInput as skirmishInput } from './skirmish/setup.ts';

export function makeDuelInput(setup: z.input<typeof duelSetup>): DuelTypes['input'] {
  return duelInput(parseInput(duelSetup, setup));
}

export function makeSkirmishInput(setup: z.input<typeof skirmishSetup>): SkirmishTypes['input'] {
  return skirmishInput(parseInput(skirmishSetup, setup));
}

/** `roomAt` gives the fixed data for a key from `neededFor`. */
export function prepareDungeon(
  map: z.input<typeof mapSchema>,
  player: string,
): { input: DungeonInput; roomAt: (key: string) => Room } {
  const plan = parseInput(mapSchema, map);
  const { entities = DEFAULT_ENTITIES } = plan;
  if (typeof entities === 'string') {
    throw invalidInput([{ path: 'entities', message: 'Must be the set itself, not its id.' }]);
  }
  const { rooms } = buildDungeon(plan, entities);
  return {
    input: { player, map: 'local', layout: 'local', start: itemAt(rooms, 0) },
    roomAt: (key) => itemAt(rooms, parseRoomKey(key).number),
  };
}
