import { languagesOf } from '../core/engine/features.ts';
import { BOT_LEVELS } from '../core/engine/match.ts';
import { hasBot, hasLobby } from '../core/engine/rules.ts';
import { shownBankOf, timeControlFor } from '../core/engine/time-control.ts';
import { sentSchemasOf, type GameApi } from './game-api.ts';
import { jsonSchemaOf } from './json-schema.ts';
import type { Page } from './lists.ts';
import { ownActionsOf } from './own-actions.ts';
import type { GameDescription } from './service.ts';

export interface DescribedGame extends GameApi {
  isBuiltIn: boolean;
}

/** What `GET /v1/games` answers. */
export function makeGameList(games: readonly DescribedGame[]): Page<GameDescription> {
  return { items: games.map(describe), next: null };
}

function describe(api: DescribedGame): GameDescription {
  const { game } = api;
  const { move, view, event } = game.schemas;
  const { setup, entry } = sentSchemasOf(api);
  return {
    name: game.name,
    builtIn: api.isBuiltIn,
    instructions: game.instructions ?? null,
    seats: game.seats,
    languages: languagesOf(game),
    hasBot: hasBot(game),
    hasOwnBot: game.bot !== undefined,
    botLevels: game.imagine ? [...BOT_LEVELS] : [],
    rated: Boolean(game.rated),
    turnSeconds: hasLobby(game) ? (timeControlFor(game, {})?.seconds ?? null) : null,
    timeBank: game.timeBank ? shownBankOf(game.timeBank) : null,
    schemas: {
      setup: jsonSchemaOf(setup, 'input'),
      entry: entry && jsonSchemaOf(entry, 'input'),
      move: jsonSchemaOf(move, 'input'),
      view: view && jsonSchemaOf(view, 'output'),
      event: event && jsonSchemaOf(event, 'output'),
    },
    actions: ownActionsOf(api).map(([name, { method, path, access }]) => ({
      name,
      method,
      path,
      public: access === 'public',
    })),
  };
}
