import { duelActions } from '../../api/duel.ts';
import { catalog } from '../../core/duel/catalog.ts';
import { handle } from '../platform/handler.ts';

export default handle(duelActions.catalog, () => catalog);
