import { autobattlerActions } from '../../api/autobattler.ts';
import { autobattler } from '../../core/autobattler/game.ts';
import { showHero, type Hero } from '../../core/autobattler/hero.ts';
import { handle } from '../platform/handler.ts';
import { listRanking } from '../ratings/ranking.ts';
import { LADDER } from './hero-store.ts';

export default handle(autobattlerActions.getLadder, async (call) => {
  const { items, next } = await listRanking<Hero>(call, LADDER, {
    playerOf: ({ owner }) => owner,
    named: (hero) => hero,
  });
  return {
    items: items.map(({ rank, ...hero }) => ({ ...showHero(autobattler.balance, hero), rank })),
    next,
  };
});
