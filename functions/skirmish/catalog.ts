import { skirmishActions } from '../../api/skirmish.ts';
import { catalog } from '../../core/skirmish/catalog.ts';
import { handle } from '../platform/handler.ts';

export default handle(skirmishActions.catalog, () => catalog);
