import { readdirSync, readFileSync } from 'node:fs';

export const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
];

const FENCED = /^ *```(\w*)\n(.*?)^ *```$/gms;

export const proseOf = (page: string): string => readFileSync(page, 'utf8').replace(FENCED, '');

/** A page's shell commands, in order, with their optional flags and without their comments. */
export function commandsIn(page: string): string[] {
  return [...readFileSync(page, 'utf8').matchAll(FENCED)]
    .flatMap(([, language, block]) => {
      const lines = block.replaceAll(/\\\n */g, '').split('\n');
      if (language === 'console')
        return lines.filter((line) => line.startsWith('$ ')).map((line) => line.slice(2));
      return language === 'sh' ? lines : [];
    })
    .map((line) =>
      line
        .replace(/(^|\s)#.*/, '')
        .replaceAll(/\[(--[^\]]*)\]/g, '$1')
        .trim(),
    )
    .filter(Boolean);
}
