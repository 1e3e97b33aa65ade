// A sign-up has no token yet, so its Idempotency-Key alone proves that a repeat is the same caller's.
import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';

/** As many random bits as a token has. */
export function makeSecretKey(): string {
  return `secret_${bytesToHex(randomBytes(32))}`;
}

/** The prefix keeps out a key that only looks random, such as a hash of the request. */
export function isSecretKey(key: string | undefined): key is string {
  return key !== undefined && /^secret_[0-9a-f]{64}$/.test(key);
}
