import { autobattlerActions } from '../../api/autobattler.ts';
import { showHero, upgraded } from '../../core/autobattler/hero.ts';
import { writeOnce } from '../platform/create-once.ts';
import { handle } from '../platform/handler.ts';
import { loadOwnHero, saveHero } from './hero-store.ts';

export default handle(autobattlerActions.upgradeHero, (call) =>
  writeOnce(call, async () => {
    const item = await loadOwnHero(call, call.id);
    const hero = upgraded(item.summary, call.body);
    return { reply: showHero(hero), writes: [saveHero(item, hero)] };
  }),
);
