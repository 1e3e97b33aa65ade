// What Turnkeep's own schemas tell the OpenAPI document, beyond what any game's schema can.
import type { Schema } from '../core/engine/game.ts';
import { described } from '../core/engine/schemas.ts';

/** The fields that hold a game's own schemas. */
export type GameField = 'setup' | 'entry' | 'entries' | 'move' | 'legalMoves' | 'view' | 'events';

export interface OwnNotes {
  /** It is the same in every game, so its name does not begin with the game's. */
  isShared?: true;
  /** What these fields mean. It is said here, since the schemas that they hold are an author's. */
  gameFields?: Partial<Record<GameField, string>>;
}

export function shared<Given extends Schema>(
  id: string,
  description: string,
  schema: Given,
  example?: unknown,
): Given {
  return described(schema, {
    id,
    description,
    isShared: true,
    ...(example !== undefined && { examples: [example] }),
  });
}

export function perGame<Given extends Schema>(
  id: string,
  description: string,
  schema: Given,
  gameFields: OwnNotes['gameFields'],
): Given {
  return described(schema, { id, description, gameFields });
}
