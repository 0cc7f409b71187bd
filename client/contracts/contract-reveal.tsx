import {
  bestTerms,
  betterForBoth,
  frontierOf,
  pairOf,
  pointOf,
  type Pair,
} from '../../shared/engine/frontier.ts';
import { limitOn, offerIn, type Offer } from '../../shared/engine/offer.ts';
import { formatMoney } from '../../shared/price/money.ts';
import type { Outcome } from '../../shared/protocol/match.ts';
import type { Term, Values } from '../../shared/protocol/terms.ts';
import { partName } from '../reveal/result-card.tsx';
import { partiesOf } from '../reveal/parties.ts';
import { seatTitle, seesSecrets } from '../../shared/views/seats.ts';
import { useTable } from '../table/table-context.ts';
import { percent } from '../ui/words.ts';
import { PackageList } from './package-list.tsx';
import { Valuations } from './valuations.tsx';
import { signed } from './worth.ts';
import './contracts.css';

/** What the reveal adds for a contract: the value made and missed, and why. */
export default function ContractReveal({ terms, outcome }: { terms: Term[]; outcome: Outcome }) {
  const { view, briefing } = useTable();
  if (!seesSecrets(view) || outcome.status === 'void') return null;
  return (outcome.legs ?? [outcome]).map((result, index) => {
    const parties = partiesOf(view, result);
    const pair = pairOf(view, ...parties);
    const part = outcome.legs && ` · ${partName(briefing.legs, index)}`;
    return (
      <div key={index} className="stack">
        <div className="card brief-body">
          <h2 className="eyebrow">Value made and missed{part}</h2>
          <BetterDeal pair={pair} parties={parties} deal={offerIn(result)} />
          {result.values && <Measures values={result.values} />}
        </div>
        <div className="card brief-body">
          <h2 className="eyebrow">Where the trades were{part}</h2>
          <Valuations
            view={view}
            terms={terms}
            parties={parties}
            agreed={result.terms}
            best={bestTerms(pair, result.terms)}
          />
        </div>
      </div>
    );
  });
}

/** The best terms, at the price that splits their value evenly. */
function evenDeal(pair: Pair): Offer | null {
  const frontier = frontierOf(pair);
  return (
    frontier && {
      terms: frontier.terms,
      priceCents: Math.round(limitOn(pair[0], frontier.terms) - frontier.nash.buyerCents),
    }
  );
}

function BetterDeal({ pair, parties, deal }: { pair: Pair; parties: [string, string]; deal: Offer | null }) {
  const { view } = useTable();
  const better = deal ? betterForBoth(pair, deal) : evenDeal(pair);
  if (!better)
    return (
      <p>
        {deal
          ? 'No other deal was better for both sides.'
          : 'No terms would have made a deal worth having for both sides.'}
      </p>
    );

  const [then, now] = [deal ? pointOf(pair, deal) : { buyerCents: 0, sellerCents: 0 }, pointOf(pair, better)];
  const who = (seat: string) => (seat === view.you?.seat ? 'You' : seatTitle(view.seats, seat));
  return (
    <div className="better-deal">
      <p>
        <strong>Better for both: {formatMoney(better.priceCents, view.currency)}</strong> with
      </p>
      <PackageList terms={view.terms} offered={better.terms} before={deal?.terms} />
      <p className="small">
        {who(parties[0])} <strong>{signed(now.buyerCents - then.buyerCents, view.currency)}</strong> ·{' '}
        {who(parties[1])} <strong>{signed(now.sellerCents - then.sellerCents, view.currency)}</strong>, over{' '}
        {deal ? 'the deal made' : 'no deal'}
      </p>
    </div>
  );
}

function Measures({ values }: { values: Values }) {
  const { view } = useTable();
  const { jointCents, bestJointCents, paretoDistanceCents, nashDistanceCents } = values;
  const share = jointCents > 0 ? `${percent(jointCents / bestJointCents)} of the` : 'Against the';
  const measures = [
    ['Joint value', jointCents, `${share} best possible, ${formatMoney(bestJointCents, view.currency)}`],
    ['To the Pareto frontier', paretoDistanceCents, 'Where neither can gain unless the other loses'],
    ['To the Nash point', nashDistanceCents, 'The best joint value, split evenly'],
  ] as const;
  return (
    <dl className="measures">
      {measures.map(([label, cents, about]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{formatMoney(cents, view.currency)}</dd>
          <dd className="soft">{about}</dd>
        </div>
      ))}
    </dl>
  );
}
