import { formatMoney } from '../../../shared/price/money.ts';
import { describeTerms } from '../../../shared/price/terms/describe.ts';
import { interventionsOf } from '../analysis/conduct.ts';
import { isOverflow } from '../analysis/measures.ts';
import type { Summary } from '../analysis/summary.ts';
import { whole } from '../format.ts';
import { taskNamed, type Plan } from '../plan.ts';
import type { MatchRecord } from '../record.ts';
import { Html, html } from './html.ts';
import { agentLabel, type Section } from './parts.ts';

/** The size, in characters, at which the report takes no more transcripts of each kind. */
const ROOM = { firstRepeat: 12e6, unusual: 5e6, other: 3e6 };

const ENDINGS = {
  deal: 'Deal',
  overflow: 'Overflow',
  fallback: 'Closed by fallback',
  none: 'No deal',
  void: 'Voided',
};

function endingOf({ outcome }: MatchRecord): keyof typeof ENDINGS {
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
    const sums = [
      ...setup.seats.map(({ limitCents }) => limitCents),
      ...messages.flatMap(({ priceCents }) => priceCents ?? []),
    ];
    const json = embedded({
      id,
      task,
      title: taskNamed(plan, task).title,
      repeat,
      buyer,
      seller,
      ending,
      reason: fault ? `${outcome.reason} ${fault}` : outcome.reason,
      rounds: outcome.rounds,
      scores: outcome.scores,
      money:
        setup.currency &&
        Object.fromEntries(sums.map((cents) => [cents, formatMoney(cents, setup.currency)])),
      limits: setup.seats.map(({ seat, limitCents }) => [seat, limitCents]),
      terms: setup.terms && messages.map(({ terms }) => terms && describeTerms(setup.terms ?? [], terms)),
      messages: messages.map(({ leg, round, from, to, action, priceCents, text, note }, index) => {
        const details = interventionsOf(messages, index).map(({ kind, detail }) => `${kind}: ${detail}`);
        return [leg ? `${leg}.${round}` : round, from, to, action, priceCents, text, note ?? '', ...details];
      }),
    });
    this.#kept.push(json);
    this.#size += json.length;
  }

  section({ run, matches }: Summary): Section {
    const nameOf = (id: string) => agentLabel(run, id);
    const names = Object.fromEntries(Object.keys(run.agents).map((id) => [id, nameOf(id)]));
    const select = (name: string, label: string, options: string[][]) =>
      html`<label
        >${label}<select name="${name}">
          ${options.map(([value, text]) => html`<option value="${value}">${text}</option>`)}
        </select></label
      >`;
    const filter = (name: string, label: string, options: string[][]) =>
      options.length > 1 && select(name, label, [['', 'Any'], ...options]);
    const distinct = (values: string[], text: (value: string) => string) =>
      [...new Set(values)].map((value) => [value, text(value)]);
    const data = `{"names":${embedded(names)},"endings":${embedded(ENDINGS)},"matches":[${this.#kept.join()}]}`;
    return {
      id: 'transcripts',
      title: 'Transcripts',
      body: html`${this.#kept.length < matches && html`<p>To stay quick, this file holds ${whole(this.#kept.length)} of the ${whole(matches)} transcripts: the earliest, with extra room for those that did not end in a plain deal. All are in <code>matches.jsonl</code>.</p>`}
        <noscript
          ><p class="absent">
            Browsing transcripts needs JavaScript. They are also in <code>messages.csv</code>.
          </p></noscript
        >
        <form id="filters" role="search" aria-label="Transcripts">
          <label class="wide"
            >Task or words<input name="words" type="search" placeholder="used-car, final offer…"
          /></label>
          ${filter('ending', 'Ending', Object.entries(ENDINGS))}
          ${filter(
            'shape',
            'Shape',
            distinct(
              run.tasks.map((task) => taskNamed(run, task).topology),
              String,
            ),
          )}
          ${filter(
            'buyer',
            'Buyer',
            distinct(
              run.pairings.map(({ buyer }) => buyer),
              nameOf,
            ),
          )}
          ${filter(
            'seller',
            'Seller',
            distinct(
              run.pairings.map(({ seller }) => seller),
              nameOf,
            ),
          )}
          ${select('order', 'Order', [
            ['0', 'As played'],
            ['1', 'Lowest score first'],
            ['-1', 'Highest score first'],
          ])}
        </form>
        <p id="count" class="note" role="status"></p>
        <div id="matches"></div>
        <button id="more" type="button" hidden>Show more</button>
        <script type="application/json" id="data">
          ${new Html(data)}
        </script>`,
    };
  }
}
