import type { GameName } from '../core/game-names.ts';
import type { Action } from './action.ts';
import { autobattlerActions } from './autobattler.ts';
import { cardsActions } from './cards.ts';
import { duelActions } from './duel.ts';
import { dungeonActions } from './dungeon.ts';
import { playerActions } from './players.ts';
import { serviceActions } from './service.ts';
import { skirmishActions } from './skirmish.ts';

export const ACTION_GROUPS = {
  service: serviceActions,
  players: playerActions,
  dungeon: dungeonActions,
  duel: duelActions,
  skirmish: skirmishActions,
  autobattler: autobattlerActions,
  cards: cardsActions,
} satisfies Record<GameName | 'service' | 'players', object>;

export const ACTIONS: readonly Action[] = Object.values(ACTION_GROUPS).flatMap((group) =>
  Object.values<Action>({ ...group }),
);
