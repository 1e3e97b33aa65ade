/** Controls, half surrogate pairs, line separators and the marks that reorder what follows them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
/** Formatting marks and fillers, which take no room; and the signs that are drawn as a gap. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;
const GAPS = /[\p{White_Space}\u2800\ufffc\u{1d159}]+/gu;
const MAX_QUOTE_LENGTH = 80;

/**
 * The most characters that `nameSchema` takes.
 *
 * @example
 * const name = shortened(title, MAX_NAME_LENGTH - 1);
 */
export const MAX_NAME_LENGTH = 64;

export function isPrintable(text: string): boolean {
  return text.search(UNPRINTABLE) === -1;
}

/** Spells out whatever a terminal or a log viewer would obey instead of showing. */
export function printable(text: string): string {
  return text.replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** What a reader sees of a text, for comparing. Joiners matter, so never store or show it. */
export function visiblePart(text: string): string {
  return text.replace(INVISIBLE, '').replace(GAPS, ' ').trim();
}

/**
 * Cuts a longer text to `maxLength`, and adds an ellipsis.
 *
 * @example
 * const title = shortened(hero.name, 20);
 */
export function shortened(text: string, maxLength: number): string {
  return text.length > maxLength ? `${text.slice(0, maxLength).replace(/\p{Cs}$/u, '')}…` : text;
}

/**
 * A caller's own words, fit to repeat in a message.
 *
 * @example
 * throw illegalMove('no-such-room', `There is no room ${quote(move.room)}.`);
 */
export function quote(text: string): string {
  return `"${printable(shortened(text, MAX_QUOTE_LENGTH))}"`;
}

/**
 * The form in which keywords are compared: people vary letter case and leave stray spaces.
 *
 * @example
 * const weapon = weapons.find(({ name }) => name === folded(typed));
 */
export function folded(text: string): string {
  return text.trim().replace(/\s+/g, ' ').toLowerCase();
}

/**
 * A number with its English noun, which takes an `s` unless there is one.
 *
 * @example
 * const text = `You draw ${counted(drawn, 'card')}.`;
 */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${Math.abs(count) === 1 ? '' : 's'}`;
}
