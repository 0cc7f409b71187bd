import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import Markdown from './markdown.tsx';

const html = (text: string) => renderToStaticMarkup(<Markdown text={text} />);

test('emphasis, lists, tables and web links are drawn', () => {
  expect(html('**a**\n\n- b\n\n| c |\n| - |\n| d |\n\n[e](https://example.org)')).toMatch(
    /<strong>a.*<li>b.*<td>d.*<a href="https:\/\/example.org" target="_blank" rel="noopener/s,
  );
});

test.each([
  '<script>alert(1)</script>',
  '<img src="x.png" onerror="alert(1)">',
  '<iframe src="https://example.org"></iframe>',
  '<style>body { display: none }</style>',
  '![a picture](https://example.org/x.png)',
  '![a picture][ref]\n\n[ref]: https://example.org/x.png',
  '[a link](javascript:alert(1))',
  '[a link](data:text/html,x)',
  '[a link](/api/me/data)',
])('%j stays text', (text) => {
  expect(html(text).replaceAll(/<\/?p( dir="auto")?>/g, '')).toMatch(/^[^<]+$/);
});
