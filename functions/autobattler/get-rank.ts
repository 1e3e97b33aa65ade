import { autobattlerActions } from '../../api/autobattler.ts';
import { autobattler } from '../../core/autobattler/game.ts';
import { showHero } from '../../core/autobattler/hero.ts';
import { handle } from '../platform/handler.ts';
import { rankOf } from '../ratings/ranking.ts';
import { LADDER, loadListedHero } from './hero-store.ts';

export default handle(autobattlerActions.getRank, async ({ table, id }) => {
  const { summary, listOrder } = (await loadListedHero(table, id)).item;
  return {
    ...showHero(autobattler.balance, summary),
    rank: await rankOf(table, LADDER, listOrder),
  };
});
