interface Named {
  id: string;
  name: string;
}

const MIN_TAG_LENGTH = 4;

/**
 * Gives the function that names one of these things. Where several share a name, each gets the end
 * of its id, as in "Wanda #3fa2". Unlike a count, that is the same in every list and for everyone.
 */
export function namerOf(all: Named[]): (one: Named) => string {
  return ({ id, name }) => {
    const namesakes = all.filter((other) => other.name === name && other.id !== id);
    if (namesakes.length === 0) return name;
    let length = MIN_TAG_LENGTH;
    const isShared = (tag: string): boolean => namesakes.some((other) => other.id.endsWith(tag));
    while (length < id.length && isShared(id.slice(-length))) length++;
    return `${name} #${id.slice(-length)}`;
  };
}

/** The same things, each under a name that no other has. */
export function toldApart<Item extends Named>(all: Item[]): Item[] {
  const nameOf = namerOf(all);
  return all.map((item) => ({ ...item, name: nameOf(item) }));
}
