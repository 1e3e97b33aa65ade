import { createCipheriv, createHash, createHmac } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import {
  commitmentOf,
  deriveKey,
  Keystream,
  makeDice,
  StreamDice,
} from '../../../core/engine/dice.ts';

function bytesOf(stream, block, words = 16) {
  const bytes = Buffer.alloc(words * 4);
  for (let word = 0; word < words; word++) {
    bytes.writeUInt32LE(stream.wordAt(block * 16 + word), word * 4);
  }
  return bytes.toString('hex');
}

const rollsOf = (dice, count = 20) => Array.from({ length: count }, () => dice.integer(1, 1e6));
const fromWords = (...words) => new StreamDice({ wordAt: (position) => words[position] });

describe('the keystream', () => {
  // RFC 8439, appendix A.1: the four vectors whose nonce is zero, as ours is.
  test.each([
    [
      '00'.repeat(32),
      0,
      '76b8e0ada0f13d90405d6ae55386bd28bdd219b8a08ded1aa836efcc8b770dc7da41597c5157488d7724e03fb8d84a376a43b8f41518a11cc387b669b2ee6586',
    ],
    [
      '00'.repeat(32),
      1,
      '9f07e7be5551387a98ba977c732d080dcb0f29a048e3656912c6533e32ee7aed29b721769ce64e43d57133b074d839d531ed1f28510afb45ace10a1f4b794d6f',
    ],
    [
      `${'00'.repeat(31)}01`,
      1,
      '3aeb5224ecf849929b9d828db1ced4dd832025e8018b8160b82284f3c949aa5a8eca00bbb4a73bdad192b5c42f73f2fd4e273644c8b36125a64addeb006c13a0',
    ],
    [
      `00ff${'00'.repeat(30)}`,
      2,
      '72d54dfbf12ec44b362692df94137f328fea8da73990265ec1bbbea1ae9af0ca13b25aa26cb4a648cb9b9d1be65b2c0924a66c54d545ec1b7374f4872e99f096',
    ],
  ])("matches ChaCha20's published vector for key %s, block %i", (key, block, expected) => {
    expect(bytesOf(new Keystream(Buffer.from(key, 'hex')), block)).toBe(expected);
  });

  test("is keyed by the seed's HMAC, as OpenSSL computes both", () => {
    const key = createHmac('sha256', 'turnkeep dice v1').update('семя').digest();
    const expected = createCipheriv('chacha20', key, Buffer.alloc(16)).update(Buffer.alloc(4000));
    expect(bytesOf(new Keystream(deriveKey('семя')), 0, 1000)).toBe(expected.toString('hex'));
  });
});

describe('the commitment', () => {
  test("is the SHA-256 of the seed's UTF-8", () => {
    expect(commitmentOf('семя')).toBe(createHash('sha256').update('семя').digest('hex'));
  });

  // HMAC hashes a long key first, so with the seed as its key the commitment would stand in for it.
  test.each(['short', 'f'.repeat(64), 'long'.repeat(40)])(
    'does not give the rolls of %s',
    (seed) => {
      const commitment = Buffer.from(commitmentOf(seed), 'hex');
      const guesses = [
        commitment,
        deriveKey(commitmentOf(seed)),
        createHmac('sha256', 'turnkeep dice v1').update(commitment).digest(),
        createHmac('sha256', commitment).update('turnkeep dice v1').digest(),
      ];
      const rolls = rollsOf(makeDice(seed));
      for (const key of guesses) {
        const guessed = rollsOf(new StreamDice(new Keystream(key)));
        expect(guessed.filter((roll, index) => roll === rolls[index])).toEqual([]);
      }
    },
  );
});

describe('rolls', () => {
  test('go on from a stored position as if never stopped', () => {
    const dice = makeDice('seed');
    const first = rollsOf(dice, 7);
    makeDice('another').integer(1, 6);
    const rest = rollsOf(makeDice('seed', dice.position), 33);
    expect([...first, ...rest]).toEqual(rollsOf(makeDice('seed'), 40));
  });

  test('skip the words that would favour low faces', () => {
    const dice = fromWords(2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5);
    expect(dice.integer(1, 6)).toBe(6);
    expect(dice.position).toBe(3);
  });

  test('reach both ends of a range, also of one wider than a word', () => {
    expect(fromWords(0).integer(-5, 5)).toBe(-5);
    expect(fromWords(10).integer(-5, 5)).toBe(5);
    expect(fromWords(2 ** 32 - 1, 2 ** 32 - 1).integer(0, 2 ** 40 - 1)).toBe(2 ** 40 - 1);
  });

  test('give fractions from 0 to just under 1', () => {
    expect(fromWords(0, 0).fraction()).toBe(0);
    expect(fromWords(2 ** 32 - 1, 2 ** 32 - 1).fraction()).toBe(1 - 2 ** -53);
  });

  test('refuse an empty range', () => {
    expect(() => makeDice('seed').integer(2, 1)).toThrow('from 2 to 1');
  });

  test('shuffle into every order equally often', () => {
    const dice = makeDice('shuffle');
    const counts = new Map();
    for (let round = 0; round < 12_000; round++) {
      const order = dice.shuffle(['a', 'b', 'c']).join('');
      counts.set(order, (counts.get(order) ?? 0) + 1);
    }
    expect(counts.size).toBe(6);
    for (const count of counts.values()) expect(Math.abs(count - 2000)).toBeLessThan(150);
  });
});
