import { autobattlerActions } from '../../api/autobattler.ts';
import { catalog } from '../../core/autobattler/catalog.ts';
import { handle } from '../platform/handler.ts';

export default handle(autobattlerActions.catalog, () => catalog);
