const MAX_ONE_LINE_LENGTH = 60;

/** Indented JSON, in which a short list or object stays on one line. */
export function jsonText(value: unknown): string {
  const indented = JSON.stringify(value, null, 2);
  // A string holds no line break, so these are the innermost lists and objects.
  return indented.replaceAll(/[[{]\n(?:.*[^[{\n]\n)+? *[\]}]/g, (block) => {
    const line = block.replaceAll(/\n */g, ' ');
    return line.length <= MAX_ONE_LINE_LENGTH ? line : block;
  });
}
