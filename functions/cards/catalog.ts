import { cardsActions } from '../../api/cards.ts';
import { catalog } from '../../core/cards/catalog.ts';
import { handle } from '../platform/handler.ts';

export default handle(cardsActions.catalog, () => catalog);
