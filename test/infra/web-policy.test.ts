import { expect, test } from 'vitest';
import { clientPolicy } from '../../infra/web-policy.ts';

const HOST = 'abcdefghij.execute-api.cn-northwest-1.amazonaws.com.cn';
const policyFor = (pathLength) => {
  const issuer = `https://id.example.com/${'x'.repeat(pathLength)}`;
  return clientPolicy({ providers: [{ issuer, tokenOrigin: 'https://example.org' }] }, HOST);
};

test("a policy is taken up to just under CloudFront's 1,783 characters, and refused beyond them", () => {
  const room = 1783 - policyFor(1).length + 1;
  expect(policyFor(room - 10)).toHaveLength(1773);
  expect(() => policyFor(room + 1)).toThrow('CloudFront allows 1783');
});
