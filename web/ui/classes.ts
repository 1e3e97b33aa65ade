/**
 * Joins class names, and leaves out those whose condition failed.
 *
 * @example
 * <td className={classes('cell', isLast && 'last')} />
 */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}
