import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { PAGES, proseOf } from './testing/manual.ts';

/** As GitHub names them. */
const anchorsIn = (page: string) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

test.each(PAGES)('every relative link in %s leads somewhere', (page) => {
  const prose = proseOf(page).replaceAll(/`[^`\n]*`/g, '');
  const links = [...prose.matchAll(/(?:\]\(|(?:src|srcset|href)=")(?!\w+:)([^)"\s]+)/g)].map(
    ([, link]) => link,
  );
  const broken = links.filter((link) => {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor && !anchorsIn(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});
