/** Places in a list count from 0. */
interface Correction {
  release: string;
  /** Places in `exchanges.json`. */
  exchanges?: number[];
  /** Places in the lists of `stored.json`. */
  reads?: number[];
  replays?: number[];
  repeats?: number[];
  /** Matches the differences that are allowed there, which begin like `.body.input:`. */
  at: RegExp;
  reason: string;
}

/** Recorded results that later releases answer otherwise on purpose. */
export const CORRECTIONS: Correction[] = [
  {
    release: 'release-0.2.0',
    exchanges: [5],
    at: /^\.body\.items\[[0-4]\]\.instructions: was null/,
    reason: 'The five games had no instructions.',
  },
  {
    release: 'release-0.2.0',
    exchanges: [351, 367, 383, 397, 413],
    at: /^\.body\.dice\.seed:/,
    reason: 'A spectator got the seed of a finished match, and with it the secrets of its game.',
  },
];
