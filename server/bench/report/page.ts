import { createHash } from 'node:crypto';
import { SCRIPT, STYLES } from '../../generated/report.ts';
import type { Summary } from '../analysis/summary.ts';
import { counted, whole } from '../format.ts';
import { PAPER } from '../paper.ts';
import { playsContracts, playsTheBenchmark } from '../plan.ts';
import { differenceSection, weightsSection } from './comparisons.ts';
import { conductSection, costSection } from './conduct.ts';
import { jointValueSection } from './contracts.ts';
import { Html, html, type Content } from '../../html.ts';
import { crossPlaySection, gapSection, personaSection } from './match-ups.ts';
import { methodSection } from './method.ts';
import { agentLabel, percent, withInterval } from './parts.ts';
import { breakdownSection, nearMissSection, resultsSection } from './results.ts';
import type { Transcripts } from './transcripts.ts';

export function reportHtml(summary: Summary, transcripts: Transcripts): string {
  const sections = [
    resultsSection(summary),
    ...(playsContracts(summary.run) ? [jointValueSection(summary)] : []),
    breakdownSection(summary),
    crossPlaySection(summary),
    personaSection(summary),
    gapSection(summary),
    differenceSection(summary),
    weightsSection(summary),
    nearMissSection(summary),
    conductSection(summary),
    costSection(summary),
    transcripts.section(summary),
    methodSection(summary),
  ];
  const hash = createHash('sha256').update(SCRIPT).digest('base64');
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta
          http-equiv="Content-Security-Policy"
          content="default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; script-src 'sha256-${new Html(hash)}'"
        />
        <link rel="icon" href="data:," />
        <title>${titleOf(summary)} · Counteroffer benchmark</title>
        ${new Html(`<style>${STYLES}</style>`)}
      </head>
      <body>
        ${header(summary)}
        <nav aria-label="Sections">
          <ul>
            ${sections.map(({ id, title }) => html`<li><a href="#${id}">${SHORT_TITLES[id] ?? title}</a></li>`)}
          </ul>
        </nav>
        <main>
          ${sections.map(
            ({ id, title, body }) =>
              html`<section id="${id}">
                <h2>${title}</h2>
                ${body}
              </section>`,
          )}
        </main>
        ${new Html(`<script>${SCRIPT}</script>`)}
      </body>
    </html>`.markup;
}

const SHORT_TITLES: Record<string, string> = { gap: 'Gap', differences: 'Differences', cost: 'Cost' };

function titleOf({ run, agents }: Summary): string {
  const name = (id: string) => agentLabel(run, id);
  const [first, ...others] = run.pairings;
  if (first && others.length === 0) {
    return first.buyer === first.seller
      ? `${name(first.buyer)} against itself`
      : `${name(first.buyer)} buys from ${name(first.seller)}`;
  }
  const names = [
    ...new Set(agents.map(({ id }) => (id.includes('+') ? name(id).replace(/ \([^()]*\)/, '') : name(id)))),
  ];
  const who = names.length > 3 ? counted(names.length, 'agent') : new Intl.ListFormat('en').format(names);
  return `${who}: ${run.pairings.length}\u00a0pairings`;
}

function header(summary: Summary): Content {
  const { run, overall, matches, planned, voided, complete, agents } = summary;
  const facts = [
    counted(matches, 'match', 'matches'),
    counted(run.tasks.length, 'task'),
    counted(run.repeats, 'repeat'),
    `${run.rules} rules`,
    agents.every(({ kind }) => kind === 'bot') && 'bots only',
    `started ${run.startedAt.slice(0, 10)}`,
  ];
  const warnings = [
    !complete &&
      html`<strong>Unfinished.</strong> ${whole(matches)} of ${whole(planned)} matches have ended. Short
        matches end first, so these figures may flatter. The same command resumes the run.`,
    voided > 0 &&
      html`<strong>${counted(voided, 'match was', 'matches were')} voided</strong> by a fault, and left out of
        every score and rate. <a href="#conduct">Conduct</a> has the causes, and
        <code>--replay-voided</code> plays them again.`,
    playsContracts(run) &&
      html`<strong>Contracts.</strong> They have terms besides the price, and a score of their own, which
        cannot be compared with one on price alone.`,
    run.ownTasks &&
      html`<strong>Your own scenarios.</strong> These scores cannot be compared with the published ones.`,
    playsTheBenchmark(run) &&
      run.rules === 'standard' &&
      html`<strong>Standard rules.</strong> Limits are drawn and deals close differently, so these scores
        cannot be compared with the published ones.`,
    playsTheBenchmark(run) &&
      run.rules === 'benchmark' &&
      run.tasks.length < PAPER.tasks &&
      html`<strong>Part of the benchmark.</strong> This run has ${run.tasks.length} of the ${PAPER.tasks}
        tasks, so its scores cannot be compared with the published ones.`,
  ];
  const tiles = {
    GlobalScore: withInterval(overall.global),
    SellerScore: withInterval(overall.seller),
    BuyerScore: withInterval(overall.buyer),
    Deals: withInterval(overall.dealRate, percent),
    Overflow: withInterval(overall.overflowRate, percent),
    Rounds: withInterval(overall.rounds),
  };
  return html`<header>
    <p class="brand">
      <svg aria-hidden="true">
        <circle class="buyer" cx="6" cy="7" r="6" fill="currentColor" />
        <path class="seller" d="M19 0l7 7-7 7-7-7z" fill="currentColor" /></svg
      >Counteroffer benchmark report
    </p>
    <h1>${titleOf(summary)}</h1>
    <p class="facts">${facts.filter(Boolean).join(' · ')}</p>
    ${warnings.map((warning) => warning && html`<p class="warning">${warning}</p>`)}
    <dl class="tiles">
      ${Object.entries(tiles).map(
        ([name, value]) =>
          html`<div>
            <dt>${name}</dt>
            <dd>${value}</dd>
          </div>`,
      )}
    </dl>
    <p class="note">
      ${run.pairings.length > 1 && 'All pairings together. '}The small figures under a mean are its 95%
      interval${run.tasks.length === 1 && ', which for a score needs two tasks or more'}.
    </p>
  </header>`;
}
