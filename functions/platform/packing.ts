import { deflateRawSync, inflateRawSync } from 'node:zlib';

/** Deflated JSON. A write is billed by the kilobyte, and this about halves a match's state. */
export type Packed<Value> = Uint8Array & { readonly unpacksTo?: Value };

export function pack<Value>(value: Value): Packed<Value> {
  return deflateRawSync(JSON.stringify(value));
}

export function unpack<Value>(packed: Packed<Value>): Value {
  return JSON.parse(inflateRawSync(packed).toString()) as Value;
}
