// A game's own schemas as replies hold them, under any of its rules versions.
import * as z from 'zod/mini';
import type { Schema } from '../../core/engine/game.ts';
import { hasLobby, type Rules } from '../../core/engine/rules.ts';
import type { NarratedEvent } from '../../core/engine/sight.ts';
import { anyVersionOf } from '../game-api.ts';
import { optional, text } from './fields.ts';

const ANY_VALUE = z.unknown();
const ANY_EVENT = z.looseObject({ type: text('Which event this is.') });

const narration = z.object({
  text: optional(
    z.string(),
    'The event as a sentence, in the language of `lang`, if the game narrates it.',
  ),
});

/** Only a match that waits shows its setup. */
export function shownSetupOf(game: Rules): Schema {
  return hasLobby(game) ? z.nullable(anyVersionOf(game, ({ schemas }) => schemas.setup)) : z.null();
}

export function viewOf(game: Rules): Schema {
  return anyVersionOf(game, ({ schemas }) => schemas.view ?? ANY_VALUE);
}

/** `showMove` may give anything in a move's place. */
export function loggedMoveOf(game: Rules): Schema {
  return anyVersionOf(game, ({ schemas, showMove }) => (showMove ? ANY_VALUE : schemas.move));
}

export function eventsOf(game: Rules): z.ZodMiniType<NarratedEvent<unknown>[]> {
  const event = anyVersionOf(game, ({ schemas }) => schemas.event ?? ANY_EVENT);
  return z.array(z.intersection(event, narration));
}
