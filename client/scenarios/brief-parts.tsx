import { termWorth } from '../../shared/engine/offer.ts';
import { formatMoney } from '../../shared/price/money.ts';
import { describeValue, formatGain, singularOf } from '../../shared/price/terms/describe.ts';
import type { Briefing, Fact } from '../../shared/protocol/briefing.ts';
import type { Role } from '../../shared/protocol/match.ts';
import type { Term, Valuation } from '../../shared/protocol/terms.ts';
import { seatTitle } from '../../shared/views/seats.ts';
import { SideMark } from '../ui/marks.tsx';
import { capitalised } from '../ui/words.ts';
import { Prose } from './prose.tsx';

// What the table and the editor's preview both show of a briefing.

interface Words {
  briefing: Briefing;
  terms: Term[] | undefined;
  currency: string | undefined;
}

const Facts = ({ facts }: { facts: Fact[] }) =>
  facts.length > 0 && (
    <dl className="facts">
      {facts.map(({ label, value }, index) => (
        <div key={index} dir="auto">
          <dt>{label}</dt>
          <dd>
            <bdi>{value}</bdi>
          </dd>
        </div>
      ))}
    </dl>
  );

const Section = ({ title, facts }: { title: string; facts: Fact[] }) =>
  facts.length > 0 && (
    <div className="listing stack">
      <h3>{title}</h3>
      <Facts facts={facts} />
    </div>
  );

function worthFacts(term: Term, valuation: Valuation | undefined, currency: string | undefined): Fact[] {
  const worth = (value: number | string) =>
    formatGain(termWorth(valuation, term, value), currency).replace('-', '−');
  if (term.kind === 'numeric')
    return [{ label: term.label, value: `${worth(term.opening + 1)} per ${singularOf(term)}` }];
  return term.options
    .filter(({ id }) => id !== term.opening)
    .map(({ id, label }) => ({ label: capitalised(label), value: worth(id) }));
}

export function PrivateStory({
  briefing,
  terms = [],
  currency,
  seat,
  valuation,
}: Words & { seat: string; valuation?: Valuation }) {
  const paragraphs = briefing.briefs.find((brief) => brief.seat === seat)?.paragraphs ?? [];
  return (
    <>
      {valuation && (
        <Section
          title="Worth, against the listed terms"
          facts={terms.flatMap((term) => worthFacts(term, valuation, currency))}
        />
      )}
      <Prose text={paragraphs.join('\n\n')} lang={briefing.locale} />
    </>
  );
}

export function PublicBrief({
  briefing,
  terms = [],
  currency,
  seats,
}: Words & { seats: { seat: string; role: Role; askingCents?: number }[] }) {
  const listed = terms.map((term) => ({
    label: term.label,
    value: capitalised(describeValue(term, term.opening)),
  }));
  return (
    <>
      <Prose text={briefing.summary} lang={briefing.locale} />
      {briefing.listings.map(({ seat, label, products, facts }) => {
        const askingCents = seats.find((each) => each.seat === seat)?.askingCents;
        const asking = askingCents ? [{ label: 'Asking', value: formatMoney(askingCents, currency) }] : [];
        return (
          <div key={seat} className="listing stack">
            <h3>
              <SideMark side="seller" /> {seats.length > 2 && `${seatTitle(seats, seat)}: `}
              <bdi>{label}</bdi>
            </h3>
            <Facts facts={[...asking, ...facts]} />
            {products.map((product) => (
              <div key={product.id} lang={briefing.locale}>
                {product.picture && (
                  <img
                    key={product.picture}
                    className="product-picture"
                    src={product.picture}
                    alt=""
                    // It goes when its scenario is deleted.
                    onError={({ currentTarget }) => (currentTarget.hidden = true)}
                  />
                )}
                <h4 dir="auto">{product.name}</h4>
                <Facts facts={product.facts} />
              </div>
            ))}
          </div>
        );
      })}
      <Section title="The listed terms" facts={listed} />
      <Section title="The market" facts={briefing.market} />
    </>
  );
}
