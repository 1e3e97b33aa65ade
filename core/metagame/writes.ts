// The methods of `db` that write. `db.ts` says what each does.
import * as z from 'zod/mini';
import { commitmentOf } from '../engine/dice.ts';
import { chunked } from '../engine/lists.ts';
import type { Counters, Ledger, Pages } from './collections.ts';
import type { Writes } from './db.ts';
import { assertStorable, ID_LENGTH, checkedSizeOf } from './limits.ts';
import type { RecordKind } from './record.ts';
import { addressOf, declared, holderOf, mistake, type Scope } from './scope.ts';
import type { Address } from './store.ts';
import type { Slot } from './transaction.ts';
import { checkWritten } from './values.ts';

/** A set of counters is stored as the attributes of one item, which has these of its own. */
const RESERVED_ATTRIBUTES = ['pk', 'sk', 'format', 'listKey', 'listOrder'];

type Erased = { [Name in keyof Writes]: (...args: never[]) => unknown };

export function writesWithin(scope: Scope): Erased {
  const { game, transaction, reach } = scope;
  const write = (address: Address, change: Partial<Slot>): Slot => {
    const { kind, id, group } = address;
    if (kind.per === 'game') assertStorable(`The id of a ${kind.name}`, id);
    if (group !== undefined) assertStorable(`The group of a ${kind.name}`, group);
    const slot = transaction.slotAt(address);
    slot.writers.add(reach);
    return Object.assign(slot, change);
  };
  return {
    add(given: RecordKind, value: unknown) {
      const kind = declared(scope, given);
      if (kind.per === 'player') {
        throw mistake(
          scope,
          `added a \`${kind.name}\`, of which each player has one; use \`put\`.`,
        );
      }
      const addedTo = kind.per === 'game' ? null : holderOf(scope, given);
      const checked = checkWritten(game, kind, value);
      return write({ kind, id: scope.newId() }, { addedTo, value: checked }).id;
    },
    put(given: RecordKind, id: string, value: unknown) {
      const address = addressOf(scope, given, id);
      write(address, { value: checkWritten(game, address.kind, value) });
    },
    remove(kind: RecordKind, id: string) {
      write(addressOf(scope, kind, id), { value: null });
    },
    archive(kind: RecordKind, id: string) {
      const address = addressOf(scope, kind, id);
      if (kind.per !== 'many')
        throw mistake(scope, `archived \`${kind.name}\`, which has \`per\`.`);
      write(address, { isArchived: true });
    },
    append(given: Ledger, value: unknown) {
      const ledger = declared(scope, given);
      const line = checkWritten(game, ledger, value);
      const parent = write({ kind: ledger.options.parent, id: holderOf(scope, given) }, {});
      parent.lines.push({ ledger, line });
    },
    count(given: Counters, name: string, amount = 1) {
      const counters = declared(scope, given);
      assertStorable("A counter's name", name);
      if (RESERVED_ATTRIBUTES.includes(name) || name in {})
        throw mistake(scope, `cannot name a counter \`${name}\`.`);
      if (!Number.isSafeInteger(amount))
        throw mistake(scope, 'must add a whole number to a counter.');
      const amounts = transaction.counts.get(counters) ?? new Map<string, number>();
      transaction.counts.set(counters, amounts.set(name, (amounts.get(name) ?? 0) + amount));
    },
    publish: (pages: Pages, lists: Record<string, unknown>) =>
      publish(scope, declared(scope, pages), lists),
  };
}

function publish(
  { game, transaction }: Scope,
  pages: Pages,
  given: Record<string, unknown>,
): string {
  const entries = Object.entries(pages.parts).map(([part, { schema, size }]) => {
    const name = `${pages.name}.${part}`;
    const items = checkWritten(
      game,
      { name, options: { schema: z.array(schema) } },
      given[part],
    ) as unknown[];
    for (const page of chunked(items, size)) checkedSizeOf(game, name, page);
    return [part, items] as const;
  });
  // With the sizes in the id, pages of one size never overwrite those of another.
  const sizes = Object.values(pages.parts).map(({ size }) => size);
  const id = commitmentOf(JSON.stringify([sizes, entries])).slice(0, ID_LENGTH);
  transaction.published.push({ pages, id, lists: Object.fromEntries(entries) });
  return id;
}
