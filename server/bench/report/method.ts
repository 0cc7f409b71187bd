import { GUARDS, switchedOff } from '../../agents/guards/switches.ts';
import type { Summary } from '../analysis/summary.ts';
import { guardsOf, playsTheBenchmark } from '../plan.ts';
import { html, type Content } from '../../html.ts';
import { agentLabel, table, type Section } from './parts.ts';

const shown = (value: unknown): string =>
  value === undefined ? 'not sent' : typeof value === 'object' ? JSON.stringify(value) : String(value);

function guardRails(off: string[], difficulty: unknown): string {
  if (off.length === GUARDS.length) return 'all off';
  return `${off.length > 0 ? `on, except ${off.join(', ')}` : 'all on'} (${shown(difficulty)})`;
}

function settings({ run, agents }: Summary): Content {
  const rows = agents.flatMap(({ id, use }) => {
    const { sent, persona } = run.agents[id] ?? {};
    if (!sent) return [];
    const off = switchedOff(guardsOf({ sent }));
    const extras = [
      run.rules === 'standard' && `Guard rails: ${guardRails(off, sent.difficulty)}.`,
      run.rules === 'benchmark' && off.includes('askAgain') && 'Never asked a second time.',
      run.rules === 'standard' && `Structured output: ${sent.structuredOutput ? 'on' : 'off'}.`,
      sent.extraBody && `Also sent: ${shown(sent.extraBody)}.`,
      persona && `Persona: ${persona}`,
    ];
    return [
      [
        html`${agentLabel(run, id)}<span class="sub">${extras.filter(Boolean).join(' ')}</span>`,
        html`${shown(sent.model)}<span class="interval">${shown(sent.provider)} protocol</span>`,
        use.answeredAs.join(', ') || '–',
        ...[sent.temperature, sent.seed, sent.maxTokens, sent.reasoningEffort, sent.promptVersion].map(shown),
      ],
    ];
  });
  const columns = [
    'Agent',
    'Model asked for',
    'Answered as',
    'Temperature',
    'Seed',
    'Max tokens',
    'Reasoning effort',
    'Prompt version',
  ];
  return (
    rows.length > 0 && [
      table('What each model was sent', columns, [{ rows }]),
      html`<p class="note">
        A setting is not sent where the provider does not take it. A reply that is cut off is asked for once
        more, with twice the tokens.
      </p>`,
    ]
  );
}

export function methodSection(summary: Summary): Section {
  const { run } = summary;
  return {
    id: 'method',
    title: 'Method',
    body: html`${settings(summary)}
      <h3>Intervals</h3>
      <p>
        Figures are plain means over scored matches. Tasks are the unit of every 95% interval, since repeats
        of one task are not independent: Student's t with errors clustered by task for scores, and Wilson's
        interval on the number of tasks for rates. They say how far a figure could move on other tasks like
        these. One task gives a score no interval.
      </p>
      <h3>Where this differs from the reference code</h3>
      <ul>
        <li>
          The reference reads the last dollar amount of an untagged reply as a bid. Counteroffer's parser
          leaves out refused and quoted prices, and reads an acceptance as the other side's price.
        </li>
        <li>
          The reference shows every agent its rivals' threads.
          ${run.openThreads ? 'So did this run.' : 'In this run each seat saw only its own.'}
        </li>
        <li>
          Prompts, briefs and personas are Counteroffer's own.
          ${playsTheBenchmark(run) ? "The tasks' limits and opening prices, the closing rule and the scores" : 'The tasks are not from the reference. The closing rule on price and the scores'}
          are the
          reference's${run.rules === 'standard' && ' under benchmark rules, which this run did not use'}.
        </li>
      </ul>
      <p>So compare runs of Counteroffer with each other, and take the published figures as a guide only.</p>
      <h3>This run</h3>
      <p>
        Counteroffer ${run.version}, rules version ${run.rulesVersion}, seed ${run.seed}. Beside this file are
        <code>matches.jsonl</code>, <code>matches.csv</code>, <code>messages.csv</code>,
        <code>summary.json</code> and <code>summary.csv</code>. SHA-256 of <code>matches.jsonl</code>:
        <code class="digest">${run.sha256}</code>
      </p>`,
  };
}
