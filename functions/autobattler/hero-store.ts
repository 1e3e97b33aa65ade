import type { LedgerLine } from '../../api/autobattler.ts';
import { Problem } from '../../api/problem.ts';
import type { Hero } from '../../core/autobattler/hero.ts';
import type { Call } from '../platform/handler.ts';
import { ascending, descending, keyOf, partitionOf, shardFor, type Key } from '../platform/keys.ts';
import { notFound } from '../platform/response.ts';
import type { Table } from '../platform/table.ts';
import {
  ifUnchanged,
  put,
  putNew,
  type Indexed,
  type Listed,
  type Write,
} from '../platform/writes.ts';
import { findListedPlayer } from '../players/public-rows.ts';

export const LADDER = 'autobattler-ladder';

export interface HeroItem extends Indexed<Hero> {
  /** Rises with every change; each write is conditional on the one that was read. */
  heroVersion: number;
}

export function heroKey(id: string): Key {
  return keyOf('autobattler-hero', id);
}

export function heroesOf(player: string): string {
  return partitionOf('autobattler-heroes', player);
}

export function ledgerOf(hero: string): string {
  return partitionOf('autobattler-ledger', hero);
}

export async function loadHero(table: Table, id: string): Promise<HeroItem> {
  const item = await table.get<HeroItem>(heroKey(id));
  if (!item) throw notFound('hero', id);
  return item;
}

/** A hero whose owner is blocked or deleted is not found. */
export async function loadListedHero(
  table: Table,
  id: string,
): Promise<{ item: HeroItem; ownerName: string }> {
  const item = await loadHero(table, id);
  const owner = await findListedPlayer(table, item.summary.owner);
  if (!owner) throw notFound('hero', id);
  return { item, ownerName: owner.name };
}

export async function loadOwnHero({ table, caller }: Call, id: string): Promise<HeroItem> {
  const item = await loadHero(table, id);
  if (item.summary.owner !== caller.id) {
    throw new Problem('forbidden', `${item.summary.name} is another player's hero.`);
  }
  return item;
}

export function saveNewHero(hero: Hero): Write {
  return putNew(itemFor(hero, 0));
}

export function saveHero({ heroVersion }: HeroItem, hero: Hero): Write {
  return put(itemFor(hero, heroVersion + 1), ifUnchanged('heroVersion', heroVersion));
}

/** Every change of a hero's gold is stored together with the line that accounts for it. */
export function saveWithLedger(
  item: HeroItem,
  hero: Hero,
  cause: Omit<LedgerLine, 'goldChange' | 'expChange' | 'gold'>,
): Write[] {
  const { gold, exp } = item.summary;
  const summary = {
    ...cause,
    goldChange: hero.gold - gold,
    expChange: hero.exp - exp,
    gold: hero.gold,
  };
  const place = { pk: ledgerOf(hero.id), sk: ascending(item.heroVersion + 1) };
  return [saveHero(item, hero), putNew<Listed<LedgerLine>>({ ...place, summary })];
}

function itemFor(hero: Hero, heroVersion: number): HeroItem {
  return {
    ...heroKey(hero.id),
    listKey: shardFor(LADDER, hero.id),
    listOrder: `${descending(hero.exp)}#${hero.id}`,
    summary: hero,
    heroVersion,
  };
}
