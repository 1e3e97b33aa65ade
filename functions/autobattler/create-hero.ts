import { autobattlerActions } from '../../api/autobattler.ts';
import { autobattler } from '../../core/autobattler/game.ts';
import { makeHero, showHero } from '../../core/autobattler/hero.ts';
import { handle } from '../platform/handler.ts';
import { timeOrder } from '../platform/keys.ts';
import { writeOnce } from '../platform/receipts.ts';
import { putNew, type Listed } from '../platform/writes.ts';
import { heroesOf, saveNewHero } from './hero-store.ts';

export default handle(autobattlerActions.createHero, (call) =>
  writeOnce(call, (id) => {
    const { caller, body, now } = call;
    const hero = makeHero(autobattler.balance, { id, owner: caller.id, ...body });
    const listed: Listed<string> = { pk: heroesOf(caller.id), sk: timeOrder(now, id), summary: id };
    return {
      reply: showHero(autobattler.balance, hero),
      writes: [saveNewHero(hero), putNew(listed)],
    };
  }),
);
