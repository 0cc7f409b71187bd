import { CENTRE, POINTS } from '../../shared/ratings/scale.ts';
import { ESTABLISHED } from '../../shared/ratings/season.ts';

const KINDS = [
  ['Ranked', 'Your rating and your mean score.'],
  ['Casual, one to one with a bot or model', 'Your mean score, but not your rating.'],
  ['Daily challenge', 'Your place that day, if you have an account.'],
  ['Tournament', 'That tournament’s standings.'],
  ['With a friend, or a quick match', 'No ranking. Nor does any match that someone is invited into.'],
  ['A market, changed rules, or a delegated seat', 'No ranking.'],
];

export const WhatCounts = () => (
  <>
    <section className="stack">
      <h2>Ranked play and your rating</h2>
      <p>
        In a ranked match the server draws the scenario, your side, the limits and a bot or model, and you
        have three minutes a turn. Only your share of the zone matters: rounds cost nothing, and no deal
        counts as 0%. Leaving before your second offer, or running out of time, is a forfeit, which is worse.
      </p>
      <p>
        Your rating rises when you keep more than it called for in that draw. People, models and bots share
        one scale, on which the four simple bots average {CENTRE} and {POINTS / 100} points are 1% of the
        zone. You get a rank after {ESTABLISHED.matches} ranked matches.
      </p>
    </section>
    <section className="stack">
      <h2>What counts where</h2>
      <dl className="card ruled what-counts">
        {KINDS.map(([kind, counts]) => (
          <div key={kind}>
            <dt>{kind}</dt>
            <dd className="soft">{counts}</dd>
          </div>
        ))}
      </dl>
    </section>
  </>
);
