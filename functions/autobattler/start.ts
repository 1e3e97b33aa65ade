// A fight is a start that finishes at once. Both heroes, their ledgers and the statistics change
// in the transaction that stores it, so gold is only ever moved.
import { autobattlerActions, type LedgerLine } from '../../api/autobattler.ts';
import { otherSide, type Pair, type Side } from '../../core/autobattler/fight.ts';
import {
  autobattler,
  type AutobattlerTypes,
  type FoughtFight,
} from '../../core/autobattler/game.ts';
import { afterDefeat, afterVictory, fighterOf } from '../../core/autobattler/hero.ts';
import { ascending } from '../platform/keys.ts';
import { handleStart, type Prepared } from '../platform/matches/start.ts';
import { isoTime } from '../platform/response.ts';
import { putNew, type Listed, type Write } from '../platform/writes.ts';
import { ledgerOf, loadHero, loadOwnHero, saveHero, type HeroItem } from './hero-store.ts';
import { countVictory } from './victory-counters.ts';

interface Settlement {
  match: string;
  at: string;
  items: Pair<HeroItem>;
  spoils: FoughtFight['spoils'];
}

export default handleStart(autobattlerActions.start, {
  game: autobattler,
  stake: () => 'gold',
  async prepare({ hero, opponent }, call): Promise<Prepared<AutobattlerTypes>> {
    const items = await Promise.all([loadOwnHero(call, hero), loadHero(call.table, opponent)]);
    return {
      input: { heroes: [fighterOf(items[0].summary), fighterOf(items[1].summary)] },
      seats: items.map(({ summary, ownerName }) => ({ player: summary.owner, name: ownerName })),
      writesFor({ entry, match: { stage } }, match) {
        const spoils = stage.kind === 'started' ? stage.state.spoils : null;
        const settlement = { match, at: isoTime(entry.at), items, spoils };
        return [...settle(settlement, 0), ...settle(settlement, 1), ...count(settlement)];
      },
    };
  },
});

function settle({ match, at, items, spoils }: Settlement, side: Side): Write[] {
  const item = items[side];
  const before = item.summary;
  const { id, name } = items[otherSide(side)].summary;
  const hasWon = spoils?.winner === side;
  const after = spoils ? (hasWon ? afterVictory : afterDefeat)(before, spoils) : before;
  const line: LedgerLine = {
    match,
    at,
    opponent: { id, name },
    result: spoils ? (hasWon ? 'win' : 'loss') : 'draw',
    goldChange: after.gold - before.gold,
    expChange: after.exp - before.exp,
    gold: after.gold,
  };
  const place = { pk: ledgerOf(before.id), sk: ascending(item.heroVersion + 1) };
  return [saveHero(item, after), putNew<Listed<LedgerLine>>({ ...place, summary: line })];
}

function count({ items, spoils }: Settlement): Write[] {
  if (!spoils) return [];
  const winner = items[spoils.winner].summary.class;
  const loser = items[otherSide(spoils.winner)].summary.class;
  return winner === loser ? [] : [countVictory(winner, loser)];
}
