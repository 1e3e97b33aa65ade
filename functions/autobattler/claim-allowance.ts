import { autobattlerActions } from '../../api/autobattler.ts';
import { withAllowance } from '../../core/autobattler/allowance.ts';
import { autobattler } from '../../core/autobattler/game.ts';
import { showHero } from '../../core/autobattler/hero.ts';
import { handle } from '../platform/handler.ts';
import { writeOnce } from '../platform/receipts.ts';
import { isoTime } from '../platform/response.ts';
import { loadOwnHero, saveWithLedger } from './hero-store.ts';

export default handle(autobattlerActions.claimAllowance, (call) =>
  writeOnce(call, async (id) => {
    const item = await loadOwnHero(call, call.id);
    const hero = withAllowance(autobattler.balance, item.summary, call.now);
    const writes = saveWithLedger(item, hero, {
      kind: 'allowance',
      match: `allowance-${id}`,
      at: isoTime(call.now),
      opponent: { id: hero.id, name: 'Allowance' },
      result: 'draw',
    });
    return { reply: showHero(autobattler.balance, hero), writes };
  }),
);
