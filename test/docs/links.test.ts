import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { anchorsOf, linksOf, PAGES } from './markdown.ts';

function resolves(page, link) {
  const [path, anchor] = link.split('#');
  const target = path === '' ? page : join(dirname(page), path);
  return existsSync(target) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

test.for(PAGES)('every relative link and anchor in %s resolves', (page) => {
  const relative = linksOf(page).filter((link) => !/^https?:/.test(link));
  expect(relative.filter((link) => !resolves(page, link))).toEqual([]);
});

test('the README links to every page', () => {
  expect(linksOf('README.md')).toEqual(expect.arrayContaining(PAGES.slice(1)));
});
