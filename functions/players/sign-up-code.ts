import { Problem } from '../../api/problem.ts';
import type { Runtime } from '../platform/runtime.ts';
import { matchesHash } from './player-store.ts';

export function assertMaySignUp({ signUpCodeHash: hash }: Runtime, code = ''): void {
  // A pasted code often brings a space along.
  if (hash && !matchesHash(code, hash) && !matchesHash(code.trim(), hash)) {
    throw new Problem('forbidden', 'Signing up here takes the right `signUpCode`.');
  }
}
