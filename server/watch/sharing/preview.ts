import type { Role } from '../../../shared/protocol/match.ts';
import { headline } from '../../../shared/review/words.ts';
import { html } from '../../html.ts';
import { partiesOf, type FinishedRecord } from './record.ts';

export const CARD = { width: 1200, height: 630 };

/** The page, with the title and the Open Graph tags that a chat or a feed shows for its link. */
export function withPreview(page: string, { match, briefing }: FinishedRecord, origin: string): string {
  const names = (role: Role) =>
    new Intl.ListFormat('en').format(partiesOf(match, role).map(({ name }) => name));
  const title = `${briefing.title}: ${headline(match.outcome, match.currency)}`;
  const url = `${origin}/match/${match.id}`;
  const properties = {
    type: 'article',
    site_name: 'Counteroffer',
    title,
    description: `${names('buyer')} buying, ${names('seller')} selling. ${match.outcome.reason}`,
    url,
    image: `${url}/card.png`,
    'image:type': 'image/png',
    'image:width': CARD.width,
    'image:height': CARD.height,
    'image:alt': `${title}, with a chart of the offers.`,
  };
  const tags = html`<title>${title} · Counteroffer</title>
    ${Object.entries(properties).map(([name, value]) => html`<meta property="og:${name}" content="${value}" />`)}
    <meta name="twitter:card" content="summary_large_image" />`;
  // A function, since "$&" in a replacement string would be a pattern.
  return page.replace(/<title>.*?<\/title>/, () => tags.markup);
}
