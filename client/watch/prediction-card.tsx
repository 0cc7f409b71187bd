import { useState } from 'react';
import { formatMoney } from '../../shared/price/money.ts';
import { readPriceBox } from '../../shared/price/price-box.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { Predictions } from '../../shared/protocol/watch.ts';
import { isPredictable, lastPredictionRound, takesPredictions } from '../../shared/review/predictions.ts';
import { MoneyField } from '../composer/money-field.tsx';
import { notAPrice } from '../composer/read-draft.ts';
import { call } from '../net/http.ts';
import { ensurePlayer } from '../net/player.ts';
import { useResource } from '../net/resources.ts';
import { useAction } from '../net/use-action.ts';
import { matchPath } from '../table/match-api.ts';
import { useTable } from '../table/table-context.ts';
import { Form } from '../ui/form.tsx';
import { Refused } from '../ui/states.tsx';
import { counted } from '../ui/words.ts';
import './gallery.css';

/** A spectator's guess at the closing price, and then how it did. */
export function PredictionCard() {
  const { view } = useTable();
  const path = `${matchPath(view.id)}/predictions`;
  const open = takesPredictions(view);
  const stage = view.outcome ? 'ended' : open ? 'open' : 'closed';
  const { data, mutate } = useResource<Predictions>(isPredictable(view) ? `${path}#${stage}` : null, {
    keepPreviousData: true,
    revalidateOnFocus: false,
  });
  const [typed, setTyped] = useState('');
  const predict = useAction(async () => {
    const priceCents = readPriceBox(typed, view.currency);
    const player = priceCents ? await ensurePlayer() : notAPrice(view.currency);
    const answer = isRefusal(player) ? player : await call<Predictions>('POST', path, { priceCents });
    return isRefusal(answer) ? answer : mutate(answer, { revalidate: false });
  });
  if (!data || (view.outcome && data.count === 0)) return null;

  return (
    <div className="card brief-body prediction">
      <h2 className="eyebrow">Predictions</h2>
      {open && !data.yours && !view.you ? (
        <Form className="prediction-form" onSubmit={() => predict.run()}>
          <MoneyField
            label={view.terms ? 'At what price will it close, whatever the terms?' : 'Where will it close?'}
            currency={view.currency}
            value={typed}
            onChange={setTyped}
          />
          <button className="button primary" aria-disabled={predict.busy}>
            Predict
          </button>
          <p className="soft small">One guess, by the end of round {lastPredictionRound(view.maxRounds)}.</p>
        </Form>
      ) : (
        <output>{inWords(data, view.outcome?.priceCents === null, view.currency)}</output>
      )}
      <Refused failure={view.outcome ? undefined : predict.failure} />
    </div>
  );
}

function inWords(
  { count, medianCents, yours }: Predictions,
  noDeal: boolean,
  currency: string | undefined,
): string {
  const crowd = medianCents
    ? `The middle of ${counted(count, 'prediction')}: ${formatMoney(medianCents, currency)}.`
    : '';
  if (!yours) return crowd || 'They have closed for this match.';
  const said = `You said ${formatMoney(yours.priceCents, currency)}`;
  if (noDeal) return `${said}. With no deal, nobody is placed.`;
  if (yours.offCents === null) return `${said}.`;
  const how = yours.offCents === 0 ? 'exactly right' : `${formatMoney(yours.offCents, currency)} off`;
  return `${said}: ${how}. ${count > 1 ? `That is number ${yours.place} of ${count}.` : 'Nobody else predicted.'}`;
}
