import { expect, test } from 'vitest';
import { signedIn } from '../../testing/accounts.ts';
import { CAR_LIMITS, Client, seatTwo } from '../../testing/client.ts';
import { serve } from '../../testing/server.ts';

const NAME = `"><b>$& | *Zoë*`;
const WORDS = "I can't go above $15,000.\n# Big <img src=x> [a](http://b.example) `c`";

/** What each way of sharing gives. */
async function shared(url: string, id: string) {
  const get = (path: string) => fetch(url + path);
  const [record, markdown, card, page] = await Promise.all(
    [`/api/matches/${id}/record`, `/match/${id}/transcript.md`, `/match/${id}/card.png`, `/match/${id}`].map(
      get,
    ),
  );
  const html = await page.text();
  return { record, markdown, card, html, given: [record.ok, markdown.ok, card.ok, html.includes('og:')] };
}

const NOTHING = [false, false, false, false];

test('a finished public match has a preview, a card and downloads, in which text stays text', async () => {
  const server = await serve();
  const { url } = server;
  const { buyer, seller, id } = await seatTwo(url);
  await buyer.call('PATCH', '/me', { name: NAME });
  await buyer.move(id, { priceCents: 1_500_000, text: WORDS });
  expect((await shared(url, id)).given).toEqual(NOTHING);
  for (const viewer of [seller, new Client(url)])
    expect(await viewer.get(`/matches/${id}/commentary`)).toMatchObject({ bluffs: [], published: false });

  await seller.move(id, { action: 'accept' });
  const { record, markdown, card, html } = await shared(url, id);
  expect(await record.json()).toMatchObject({
    match: { you: null, messages: [{ text: WORDS }, { action: 'accept' }] },
    bluffs: [{ index: 0, claimedCents: 1_500_000, limitCents: CAR_LIMITS.b1 }],
  });
  expect(html).toContain(`<meta property="og:image" content="${url}/match/${id}/card.png" />`);
  expect(html).toContain('content="&#34;&#62;&#60;b&#62;$&#38; | *Zoë* buying, Seller selling.');
  const text = await markdown.text();
  expect(text).toContain(String.raw`| b1 | buyer | "\>\<b\>\$\& \| \*Zoë\* (person) | $18,000 |`);
  expect(text).toContain(String.raw`$15,000. \# Big \<img src=x\> \[a\](http\://b.example) \`c\`”`);
  const png = Buffer.from(await card.arrayBuffer());
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    'PNG',
    1200,
    630,
  ]);

  await buyer.call('PATCH', '/me', { name: 'Renamed' });
  expect(png.equals(Buffer.from(await (await shared(url, id)).card.arrayBuffer()))).toBe(false);
  await (await signedIn(server, 'admin')).call('PATCH', `/admin/matches/${id}`, { hidden: true });
  expect((await shared(url, id)).given).toEqual(NOTHING);
});

test('a held or private match gives nothing, and nor does a missing one', async () => {
  const { url } = await serve();
  const player = await Client.guest(url);
  const { id } = (await player.post('/daily', {})).match;
  await player.move(id, { action: 'talk', text: 'My limit is $9,999.' });
  expect((await player.post(`/matches/${id}/leave`)).match).toMatchObject({ status: 'ended', held: true });
  expect((await player.get(`/matches/${id}/record`)).httpStatus).toBe(404);
  expect(await player.get(`/matches/${id}/commentary`)).toMatchObject({ bluffs: [], published: false });
  expect((await new Client(url).get(`/matches/${id}/predictions`)).httpStatus).toBe(404);
  for (const each of [id, 'missing']) expect((await shared(url, each)).given).toEqual(NOTHING);
});
