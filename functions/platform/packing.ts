import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { DICTIONARY } from './packing-dictionary.ts';

/** Deflated JSON. A write is billed by the kilobyte, and this keeps most moves within one. */
export type Packed<Value> = Uint8Array & { readonly unpacksTo?: Value };

const OPTIONS = { dictionary: Buffer.from(DICTIONARY) };

export function pack<Value>(value: Value): Packed<Value> {
  return deflateRawSync(JSON.stringify(value), OPTIONS);
}

export function unpack<Value>(packed: Packed<Value>): Value {
  return JSON.parse(inflateRawSync(packed, OPTIONS).toString()) as Value;
}
