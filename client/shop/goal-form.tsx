import { useState, type RefObject } from 'react';
import { useLocation } from 'wouter';
import { formatMoney } from '../../shared/price/money.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { CatalogChoice, CatalogPage, GoalRefusal, NewTrip, Trip } from '../../shared/protocol/shop.ts';
import { DEFAULT_AGENTS, MAX_GOAL_LENGTH } from '../../shared/shop/limits.ts';
import { call, type Failure } from '../net/http.ts';
import { ensurePlayer } from '../net/player.ts';
import { useRoster } from '../net/resources.ts';
import { useAction } from '../net/use-action.ts';
import { SeatPicker } from '../setup/seat-picker.tsx';
import { Form } from '../ui/form.tsx';
import { Refused } from '../ui/states.tsx';

/** Time to read each message. */
const PACE_MS = 1400;
const SAMPLE_GOALS = [
  'two snapbacks under $60',
  'a dozen gel pens, $2.20 each',
  'a fleece hoodie, max 45 bucks',
];

interface Props {
  choice: CatalogChoice;
  catalog: CatalogPage | undefined;
  goal: string;
  setGoal: (goal: string) => void;
  box: RefObject<HTMLInputElement | null>;
}

export function GoalForm({ choice, catalog, goal, setGoal, box }: Props) {
  const [, navigate] = useLocation();
  const roster = useRoster().data;
  const [agents, setAgents] = useState(DEFAULT_AGENTS);
  const [substitutes, setSubstitutes] = useState(true);
  const [asked, setAsked] = useState<Partial<NewTrip>>({});
  const { run, busy, failure } = useAction(async (wish: Partial<NewTrip>) => {
    setAsked({ ...wish, catalog: choice });
    const player = await ensurePlayer();
    if (isRefusal(player)) return player;
    const seller = catalog?.seller ?? agents.seller;
    const request = { ...wish, ...agents, seller, substitutes, catalog: choice, paceMs: PACE_MS };
    const started = await call<{ trip: Trip }>('POST', '/api/shop/trips', request);
    return isRefusal(started) ? started : navigate(`/shop/${started.trip.id}`);
  });
  const picker = (side: 'buyer' | 'seller', seat: string, label: string) =>
    roster && (
      <SeatPicker
        agentsOnly
        seat={seat}
        label={label}
        roster={roster}
        occupant={agents[side]}
        onChange={(agent) => setAgents({ ...agents, [side]: agent })}
      />
    );

  return (
    <Form className="card padded stack" onSubmit={() => run({ goal })}>
      <div className="goal-row">
        <label className="field">
          <span className="field-label">What do you want to buy?</span>
          <input
            ref={box}
            className="input"
            value={goal}
            required
            maxLength={MAX_GOAL_LENGTH}
            autoComplete="off"
            placeholder="Item, quantity and budget"
            onChange={(event) => setGoal(event.target.value)}
          />
        </label>
        <button className="button primary" aria-disabled={busy}>
          Send my agent
        </button>
      </div>
      {failure && asked.goal === goal && asked.catalog === choice ? (
        <Setback
          failure={failure}
          currency={catalog?.currency}
          onAgain={(changes) => void run({ ...asked, ...changes })}
          onEdit={() => box.current?.select()}
        />
      ) : (
        catalog?.sample && (
          <div className="row">
            <span className="soft small">Try</span>
            {SAMPLE_GOALS.map((example) => (
              <button
                key={example}
                type="button"
                className="goal-chip"
                onClick={() => {
                  setGoal(example);
                  box.current?.focus();
                }}
              >
                {example}
              </button>
            ))}
          </div>
        )
      )}
      <details className="goal-options">
        <summary className="small">Agents and options</summary>
        <div className="goal-agents">
          {picker('buyer', 'b1', 'Your agent')}
          {!catalog?.seller && picker('seller', 's1', 'Seller')}
        </div>
        <label className="check">
          <input
            type="checkbox"
            checked={substitutes}
            onChange={(event) => setSubstitutes(event.target.checked)}
          />
          If it is out of reach, a cheaper item of the same category will do
        </label>
      </details>
    </Form>
  );
}

interface SetbackProps {
  failure: Failure & Partial<GoalRefusal['error']>;
  currency: string | undefined;
  onAgain: (changes: Partial<NewTrip>) => void;
  onEdit: () => void;
}

/** Why the agent did not set out, with the ways forward. */
function Setback({ failure, currency, onAgain, onEdit }: SetbackProps) {
  const { cause, message, budgetCents, suggestions = [] } = failure;
  if (!cause) return <Refused failure={failure} />;
  return (
    <div className="setback stack" role="alert">
      <p>{message}</p>
      {(budgetCents || suggestions.length > 0) && (
        <div className="row">
          {budgetCents && (
            <>
              <button type="button" className="button primary" onClick={() => onAgain({ budgetCents })}>
                Raise it to {formatMoney(budgetCents, currency)}
              </button>
              <button type="button" className="button" onClick={onEdit}>
                Change my goal
              </button>
            </>
          )}
          {suggestions.map(({ sku, name, listCents }) => (
            <button key={sku} type="button" className="goal-chip" onClick={() => onAgain({ sku })}>
              Shop for {name}, {formatMoney(listCents, currency)}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
