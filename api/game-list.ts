import { clockFor } from '../core/engine/clock.ts';
import { hasLobby, languagesOf, type Rules } from '../core/engine/rules.ts';
import { jsonSchemaOf } from './json-schema.ts';
import type { Page } from './lists.ts';
import type { GameDescription } from './service.ts';

/** What `GET /v1/games` answers. */
export function makeGameList(games: readonly Rules[]): Page<GameDescription> {
  return { items: games.map(describe), next: null };
}

function describe(game: Rules): GameDescription {
  const { setup, entry, move, view, event } = game.schemas;
  return {
    name: game.name,
    builtIn: game.builtIn ?? false,
    instructions: game.instructions ?? null,
    seats: game.seats,
    languages: languagesOf(game),
    hasBot: game.bot !== undefined,
    rated: Boolean(game.rated),
    turnSeconds: hasLobby(game) ? (clockFor(game, undefined)?.seconds ?? null) : null,
    schemas: {
      setup: jsonSchemaOf(setup, 'input'),
      entry: entry && jsonSchemaOf(entry, 'input'),
      move: jsonSchemaOf(move, 'input'),
      view: view && jsonSchemaOf(view, 'output'),
      event: event && jsonSchemaOf(event, 'output'),
    },
  };
}
