// The manual's pages, as far as the tests need to read Markdown.
import { readdirSync, readFileSync } from 'node:fs';

export const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
];

const FENCED = /^```(\w*)\n(.*?)^```$/gms;

/** Throws on a fence that it cannot read, such as an indented one, so that none is passed over. */
export function blocksOf(page) {
  const text = readFileSync(page, 'utf8');
  if (/```|~~~/.test(proseOf(page))) {
    throw new Error(
      `${page} has a code block that is not fenced by three backticks at the margin.`,
    );
  }
  return [...text.matchAll(FENCED)].map(({ 1: language, 2: code, index }) => ({
    language,
    code,
    place: `${page}:${text.slice(0, index).split('\n').length}`,
  }));
}

/** The file that a block names in its first line. */
export const pathOf = ({ code }) => /^(?:\/\/|<!--) ([\w./-]+\.(?:tsx?|html))\b/.exec(code)?.[1];

const proseOf = (page) => readFileSync(page, 'utf8').replace(FENCED, '');

export function linksOf(page) {
  const prose = proseOf(page).replace(/`[^`\n]*`/g, 'code');
  return [...prose.matchAll(/\]\(([^)\s]+)|^\[[^\]]+\]: (\S+)/gm)].map(
    ([, inline, defined]) => inline ?? defined,
  );
}

/** As GitHub makes them from the headings. */
export function anchorsOf(page) {
  const slugs = [...proseOf(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length;
    return earlier === 0 ? slug : `${slug}-${earlier}`;
  });
}
