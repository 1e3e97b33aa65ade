import { autobattlerActions, type LedgerLine } from '../../api/autobattler.ts';
import { handle } from '../platform/handler.ts';
import { listNewestFirst } from '../platform/paging.ts';
import { ledgerOf, loadHero } from './hero-store.ts';

export default handle(autobattlerActions.getLedger, async (call) => {
  const { summary: hero } = await loadHero(call.table, call.id);
  return listNewestFirst<LedgerLine>(call, ledgerOf(hero.id));
});
