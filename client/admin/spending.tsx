import type { Budget, Spending } from '../../shared/protocol/admin.ts';
import { Section } from '../account/section.tsx';
import { useResource } from '../net/resources.ts';
import { Loaded } from '../ui/states.tsx';
import { LIVE } from './models.tsx';

const DOLLARS = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });
const COMPACT = new Intl.NumberFormat('en-US', { notation: 'compact' });
const CENT = 10_000;

const UNITS = {
  micros: {
    title: 'Models with a price',
    format: (micros: number) => (micros > 0 && micros < CENT ? '< $0.01' : DOLLARS.format(micros / 1e6)),
  },
  tokens: {
    title: 'Models with no known price, in tokens',
    format: (tokens: number) => COMPACT.format(tokens),
  },
};

export const Budgets = () => (
  <Section
    title="Spending today"
    lead="An open match reserves the most that it could cost, and gives back the rest when it ends. The caps renew at midnight UTC. A tournament has a cap of its own, on its page."
  >
    <Loaded resource={useResource<Spending>('/api/admin/spending', LIVE)}>
      {({ budgets }) => budgets.map((budget) => <BudgetUse key={budget.unit} budget={budget} />)}
    </Loaded>
  </Section>
);

function BudgetUse({
  budget: { unit, serverCap, playerCap, today, players, days, organised },
}: {
  budget: Budget;
}) {
  const { title, format } = UNITS[unit];
  const line = (name: string, { spent, held }: Budget['today'], cap: number) => (
    <>
      <bdi className="clip">{name}</bdi>
      <span className="gauge" aria-hidden="true">
        <i style={{ width: `${(100 * spent) / (cap || 1)}%` }} />
        <i style={{ width: `${(100 * (held - spent)) / (cap || 1)}%` }} />
      </span>
      <span className="small">
        {format(spent)} spent{held > spent && `, ${format(held - spent)} reserved`}{' '}
        <span className="soft">of {format(cap)}</span>
      </span>
    </>
  );
  return (
    <div className="budget stack">
      <h3>{title}</h3>
      <ul>
        <li>{line('All players', today, serverCap)}</li>
        {players.map((player) => (
          <li key={player.id}>{line(player.name, player, playerCap)}</li>
        ))}
      </ul>
      {organised > 0 && (
        <p className="small">
          Classes and studies spent {format(organised)} in the last week, from budgets of their own.
        </p>
      )}
      {days.length > 0 && (
        <p className="soft small">
          Earlier: {days.map(({ day, spent }) => `${format(spent)} on ${day}`).join(', ')}.
        </p>
      )}
    </div>
  );
}
