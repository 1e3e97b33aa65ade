import {
  catalogSchema,
  moveSchema,
  setupSchema,
  shownSchema,
  viewSchema,
} from '../core/skirmish/schemas.ts';
import { matchActions } from './match-actions.ts';

export const skirmishActions = matchActions({
  name: 'skirmish',
  languages: ['en', 'ru'],
  setup: setupSchema,
  move: moveSchema,
  view: viewSchema,
  shown: shownSchema,
  catalog: catalogSchema,
});
