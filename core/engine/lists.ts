/**
 * For an index that the rules themselves made: a miss is a bug, not bad input.
 *
 * @example
 * const player = itemAt(state.players, seat);
 */
export function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${items.length}.`);
  return item;
}

export function chunked<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

export function without<Item>(items: readonly Item[], unwanted: readonly Item[]): Item[] {
  return items.filter((item) => !unwanted.includes(item));
}

/**
 * Adds up an amount for each item.
 *
 * @example
 * const cost = sumOf(hand, (card) => card.cost);
 */
export function sumOf<Item>(items: readonly Item[], amount: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + amount(item), 0);
}
