import { roleOf } from '../../../shared/engine/thread.ts';
import { interventionsOf } from '../analysis/conduct.ts';
import { isOverflow } from '../analysis/measures.ts';
import type { Summary } from '../analysis/summary.ts';
import { whole } from '../format.ts';
import { taskNamed, type Plan } from '../plan.ts';
import type { MatchRecord } from '../record.ts';
import type { Transcript } from './browser/data.ts';
import { Html, html } from '../../html.ts';
import { agentLabel, type Section } from './parts.ts';

/** The size, in characters, at which the report takes no more transcripts of each kind. */
const ROOM = { firstRepeat: 12e6, unusual: 5e6, other: 3e6 };

function endingOf({ outcome }: MatchRecord): Transcript['ending'] {
  if (outcome.status !== 'agreed') return outcome.status === 'void' ? 'void' : 'none';
  return isOverflow(outcome) ? 'overflow' : outcome.closedBy === 'fallback' ? 'fallback' : 'deal';
}

/** Inside a script element, only "<" could end the data. */
const embedded = (value: unknown): string => JSON.stringify(value).replaceAll('<', '\\u003c');

/** The transcripts that fit in the report. A long run keeps its first repeat, and then favours what went wrong. */
export class Transcripts {
  readonly #kept: string[] = [];
  #size = 0;

  offer(record: MatchRecord, plan: Plan): void {
    const { id, task, repeat, buyer, seller, setup, outcome, messages, fault } = record;
    const ending = endingOf(record);
    if (this.#size > ROOM[repeat === 1 ? 'firstRepeat' : ending === 'deal' ? 'other' : 'unusual']) return;
    const { title, topology } = taskNamed(plan, task);
    const { mode, opener, maxRounds, terms, currency } = setup;
    const json = embedded({
      id,
      task,
      title,
      shape: topology,
      repeat,
      buyer,
      seller,
      ending,
      outcome,
      fault,
      mode,
      opener,
      maxRounds,
      terms,
      currency,
      you: null,
      seats: setup.seats.map(({ seat, limitCents, askingCents }) => ({
        seat,
        role: roleOf(seat),
        limitCents,
        askingCents,
      })),
      messages: messages.map((message, index) => ({
        ...message,
        interventions: message.interventions && interventionsOf(messages, index),
      })),
    } satisfies Transcript);
    this.#kept.push(json);
    this.#size += json.length;
  }

  section({ run, matches }: Summary): Section {
    const names = Object.fromEntries(Object.keys(run.agents).map((id) => [id, agentLabel(run, id)]));
    const data = `{"names":${embedded(names)},"matches":[${this.#kept.join()}]}`;
    return {
      id: 'transcripts',
      title: 'Transcripts',
      body: html`${this.#kept.length < matches && html`<p>To stay quick, this file holds ${whole(this.#kept.length)} of the ${whole(matches)} transcripts: the earliest, with extra room for those that did not end in a plain deal. All are in <code>matches.jsonl</code>.</p>`}
        <noscript
          ><p class="absent">
            Browsing transcripts needs JavaScript. They are also in <code>messages.csv</code>.
          </p></noscript
        >
        <div id="browser"></div>
        <script type="application/json" id="data">
          ${new Html(data)}
        </script>`,
    };
  }
}
