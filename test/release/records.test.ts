import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fileOf, RELEASES } from './releases.ts';

const DIGESTS = {
  'release-0.1.0': '8c0686e594bff21f699cbef26b046fde995f45f1e3c7aa6e3b5a9de965efbacc',
  'release-0.2.0': 'dc6ebd76a0036430d0cb14ff062049d0ce45f0d28c417e6ad6397402094a85d8',
};

test.each(Object.keys(DIGESTS))('nobody has edited the record of %s', (release) => {
  const hash = createHash('sha256');
  for (const name of readdirSync(fileOf(release, '.'), {
    recursive: true,
    encoding: 'utf8',
  }).sort()) {
    const file = fileOf(release, name);
    if (statSync(file).isFile()) hash.update(readFileSync(file));
  }
  expect(hash.digest('hex')).toBe(DIGESTS[release]);
});

test('every record has a digest', () => {
  expect(RELEASES).toEqual(Object.keys(DIGESTS));
});
