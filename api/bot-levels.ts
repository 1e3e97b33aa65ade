import * as z from 'zod/mini';
import { BOT_LEVELS } from '../core/engine/match.ts';
import { described } from '../core/engine/schemas.ts';
import { shared } from './naming.ts';

export const botLevelSchema = shared(
  'BotLevel',
  'How far a bot searches.',
  z.enum(BOT_LEVELS),
  'medium',
);

export const botLevelField = described(
  z.optional(botLevelSchema),
  "For a game with `botLevels`, how all the match's bots play. By default the game's own bot plays, or else `medium`.",
);
