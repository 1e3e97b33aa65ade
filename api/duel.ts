import {
  catalogSchema,
  moveSchema,
  setupSchema,
  shownSchema,
  viewSchema,
} from '../core/duel/schemas.ts';
import { matchActions } from './match-actions.ts';

export const duelActions = matchActions({
  name: 'duel',
  languages: ['en', 'zh'],
  setup: setupSchema,
  move: moveSchema,
  view: viewSchema,
  shown: shownSchema,
  catalog: catalogSchema,
});
