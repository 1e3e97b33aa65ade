// The one place where JSON from outside is read: request bodies and the command line's files.
import { visit } from 'jsonc-parser';
import { Problem } from '../../api/problem.ts';
import { invalidInput } from '../../core/engine/rule-error.ts';
import { quote } from '../../core/engine/text.ts';
import { formatPath } from '../../core/engine/validation/faults.ts';
import { withoutTypingHabits } from './typed-json.ts';

const MAX_NESTING = 32;
/** The largest map has 450,000. Checking millions of faulty values would take seconds. */
const MAX_VALUES = 500_000;
/** A key costs many times what a list's item does. No 64 KB body can reach this, nor any valid map. */
const MAX_KEYS_SHARE = 1 / 40;

const ASK_FOR_UTF8 = 'Send it as UTF-8.';

/** UTF-8, or UTF-16 with a byte-order mark. */
export function decodeBytes(bytes: Uint8Array): string {
  const mark = ((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0);
  const encoding = { 0xfffe: 'utf-16le', 0xfeff: 'utf-16be' }[mark] ?? 'utf-8';
  const lossy = new TextDecoder(encoding).decode(bytes);
  if (looksLikeUtf16(lossy)) {
    const detail = `This looks like UTF-16 without a byte-order mark, or UTF-32. ${ASK_FOR_UTF8}`;
    throw new Problem('invalid-json', detail);
  }
  if (!lossy.includes('\ufffd')) return lossy;
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw notEncodedAs(encoding.toUpperCase(), lossy);
  }
}

/** For a body that the gateway has decoded as UTF-8, putting U+FFFD for whatever was not. */
export function checkDecoded(text: string): string {
  if (looksLikeUtf16(text)) {
    const detail = `This looks like UTF-16, which the gateway spoils when it is labelled as JSON or text. ${ASK_FOR_UTF8}`;
    throw new Problem('invalid-json', detail);
  }
  if (text.includes('\ufffd')) throw notEncodedAs('UTF-8', text);
  return text.replace(/^\ufeff/, '');
}

/** Takes comments, trailing commas and odd spaces too. */
export function parseJson(text: string, maxValues = MAX_VALUES): unknown {
  try {
    return parseStrictly(text, maxValues);
  } catch (error) {
    if (!(error instanceof Problem && error.body.code === 'invalid-json')) throw error;
    return parseStrictly(withoutTypingHabits(text), maxValues);
  }
}

function parseStrictly(text: string, maxValues: number): unknown {
  if (text.trim() === '') {
    throw new Problem('invalid-json', 'Expected JSON at line 1, column 1, but there is none.');
  }
  checkStructure(text, maxValues);
  try {
    return JSON.parse(text);
  } catch {
    // The scanner skips a few exotic spaces that JSON does not allow.
    throw syntaxError(text, Math.max(0, text.search(/[^\S \t\r\n]/)));
  }
}

/** Finds what `JSON.parse` would let pass or could not place. */
function checkStructure(text: string, maxValues: number): void {
  const keysSeen: (Set<string> | undefined)[] = [];
  const maxKeys = maxValues * MAX_KEYS_SHARE;
  let values = 0;
  const count = (): void => {
    if (++values > maxValues) {
      throw new Problem('too-large', `The JSON holds more than ${maxValues} values.`);
    }
  };
  const open = (keys: Set<string> | undefined, offset: number): void => {
    count();
    if (keysSeen.push(keys) <= MAX_NESTING) return;
    const message = `Nested more than ${MAX_NESTING} deep at ${placeOf(text, offset)}.`;
    throw invalidInput([{ path: '', message }]);
  };
  const close = (): void => void keysSeen.pop();
  visit(
    text,
    {
      onObjectBegin: (offset) => open(new Set(), offset),
      onArrayBegin: (offset) => open(undefined, offset),
      onObjectEnd: close,
      onArrayEnd: close,
      onLiteralValue: count,
      onObjectProperty(key, offset, _length, _line, _column, pathTo) {
        const keys = keysSeen.at(-1);
        if (keys?.has(key)) {
          const message = `Is given a second time at ${placeOf(text, offset)}.`;
          throw invalidInput([{ path: formatPath([...pathTo(), key]), message }]);
        }
        if ((keys?.add(key).size ?? 0) > maxKeys) {
          const message = `Has more than ${maxKeys} keys.`;
          throw invalidInput([{ path: formatPath(pathTo()), message }]);
        }
      },
      onError(_error, offset) {
        throw syntaxError(text, offset);
      },
    },
    { disallowComments: true },
  );
}

function syntaxError(text: string, offset: number): Problem {
  const [rest = ''] = text.slice(offset, offset + 20).split(/[\r\n]/);
  const found = offset >= text.trimEnd().length ? 'it ends too early' : `found ${quote(rest)}`;
  return new Problem('invalid-json', `Not valid JSON at ${placeOf(text, offset)}: ${found}.`);
}

function notEncodedAs(encoding: string, lossy: string): Problem {
  const place = placeOf(lossy, lossy.indexOf('\ufffd'));
  return new Problem('invalid-json', `Not valid ${encoding} at ${place}. ${ASK_FOR_UTF8}`);
}

function looksLikeUtf16(text: string): boolean {
  return text.slice(0, 4).includes('\0');
}

function placeOf(text: string, offset: number): string {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return `line ${lines.length}, column ${(lines.at(-1) ?? '').length + 1}`;
}
