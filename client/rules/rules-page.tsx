import { CONTRACT_WEIGHTS, WEIGHTS } from '../../shared/engine/score.ts';
import { RULES_IN_A_LINE } from '../setup/terms.ts';
import { Page } from '../ui/page.tsx';
import { PlayLink } from '../ui/states.tsx';
import { percent } from '../ui/words.ts';
import { ScoreExplorer } from './score-explorer.tsx';
import { WhatCounts } from './what-counts.tsx';
import './rules.css';

const STEPS = [
  [
    'Read your brief',
    'It gives you a secret limit: the most a buyer should pay, or the least a seller should take. The other side has one too.',
  ],
  [
    'Take turns',
    'Offer, accept, decline or just talk, in your own words. You see how your message will be read before it goes.',
  ],
  [
    'See the reveal',
    'At the end both limits are shown, with what an agent was noting to itself while it talked to you.',
  ],
];

export default function RulesPage() {
  return (
    <Page
      narrow
      title="How it works"
      lead="Between the two limits lies the zone of agreement. Close a deal inside it, and keep as much of it as you can."
    >
      <ol className="rule-steps">
        {STEPS.map(([title, text]) => (
          <li key={title} className="card stack">
            <h2>{title}</h2>
            <p className="soft small">{text}</p>
          </li>
        ))}
      </ol>
      <section className="stack">
        <h2>Scoring</h2>
        <p>
          A deal inside the zone earns {WEIGHTS.deal} points, {WEIGHTS.efficiency} for efficiency, and up to{' '}
          {WEIGHTS.quality} for your share of the zone. Every round takes {percent(1 - WEIGHTS.discount)} off.
          The global score pays for an even split instead. No deal, or a deal past either limit, scores a
          little below zero.
        </p>
        <ScoreExplorer />
      </section>
      <section className="stack">
        <h2>Deals with terms</h2>
        <p>
          Choose <strong>Price and terms</strong>, and an offer is a package: a price, with a warranty or a
          delivery date, say. Each term is secretly worth money to each side, and your limit moves with it.
          Write terms in your message or set them above it. Any that you leave out stay as last offered, by
          either side.
        </p>
        <p>
          Price only divides the value, but terms can add to it. If a warranty is worth $900 to the buyer and
          costs the seller $300, adding it for $600 leaves both $300 better off. So ask what matters to them,
          and look for a term that you both want.
        </p>
        <p>
          A deal earns {CONTRACT_WEIGHTS.deal} points, {CONTRACT_WEIGHTS.efficiency} for efficiency, and up to{' '}
          {CONTRACT_WEIGHTS.quality} for your share of the most that the two of you could have made. These
          scores are never mixed with those on price alone.
        </p>
      </section>
      <WhatCounts />
      <section className="stack">
        <h2>Two sets of rules</h2>
        <p>
          <strong>Standard.</strong> {RULES_IN_A_LINE.standard} Limits are drawn afresh for each match. A
          counter-offer ends the offer before it, and the very last offer gets one reply.
        </p>
        <p>
          <strong>Benchmark.</strong> {RULES_IN_A_LINE.benchmark}
        </p>
      </section>
      <section className="stack">
        <h2>Markets</h2>
        <p>
          With several buyers or sellers, you talk to all your counterparts at once, or choose one each round.
          Rivals cannot read your conversations, unless the host opens them, and the first deal closes the
          market.
        </p>
      </section>
      <section className="stack">
        <h2>Who is across the table</h2>
        <p>
          A bot follows a fixed strategy. A model is a language model that this server has been given. Each is
          labelled as what it is, and neither is told your limit.
        </p>
      </section>
      <p className="soft small">
        The tasks, the market shapes and the three scores come from{' '}
        <a href="https://github.com/SafeRL-Lab/AgenticPay" rel="noreferrer">
          AgenticPay
        </a>
        , a benchmark of negotiation between language models.
      </p>
      <div>
        <PlayLink />
      </div>
    </Page>
  );
}
