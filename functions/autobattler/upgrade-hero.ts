import { autobattlerActions } from '../../api/autobattler.ts';
import { autobattler } from '../../core/autobattler/game.ts';
import { showHero, upgraded } from '../../core/autobattler/hero.ts';
import { handle } from '../platform/handler.ts';
import { writeOnce } from '../platform/receipts.ts';
import { loadOwnHero, saveHero } from './hero-store.ts';

export default handle(autobattlerActions.upgradeHero, (call) =>
  writeOnce(call, async () => {
    const item = await loadOwnHero(call, call.id);
    const hero = upgraded(autobattler.balance, item.summary, call.body);
    return { reply: showHero(autobattler.balance, hero), writes: [saveHero(item, hero)] };
  }),
);
