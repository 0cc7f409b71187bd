import { stringify } from 'csv-stringify/sync';
import { seatSetup } from '../../shared/engine/state.ts';
import { roleOf } from '../../shared/engine/thread.ts';
import { DEFAULT_CURRENCY } from '../../shared/price/currency.ts';
import type { Estimate } from '../../shared/protocol/benchmark.ts';
import { Values } from '../../shared/protocol/terms.ts';
import { interventionsOf } from './analysis/conduct.ts';
import type { MainFigures } from './analysis/figures.ts';
import { isOverflow } from './analysis/measures.ts';
import type { Summary } from './analysis/summary.ts';
import { playsContracts, taskNamed, type Pairing, type Plan } from './plan.ts';
import type { MatchRecord } from './record.ts';

type Cell = string | number | boolean | null | undefined;

const lines = (rows: Cell[][]): string =>
  stringify(rows, { escape_formulas: true, cast: { boolean: String } });

/** The mark tells a spreadsheet that the file is UTF-8. */
const header = (names: string[]): string => `\ufeff${lines([names])}`;

const limitOf = ({ setup }: MatchRecord, seat: string | null) => seat && seatSetup(setup, seat).limitCents;

function used({ calls = [] }: MatchRecord, field: 'inputTokens' | 'outputTokens' | 'costMicros'): Cell {
  return calls.some((call) => call[field] === null)
    ? null
    : calls.reduce((sum, call) => sum + (call[field] ?? 0), 0);
}

type Columns = Record<string, (record: MatchRecord, plan: Plan) => Cell>;

const MATCH_COLUMNS: Columns = {
  id: ({ id }) => id,
  task: ({ task }) => task,
  shape: ({ task }, plan) => taskNamed(plan, task).topology,
  domain: ({ task }, plan) => taskNamed(plan, task).domain,
  mode: ({ setup }) => setup.mode,
  repeat: ({ repeat }) => repeat,
  buyerAgent: ({ buyer }) => buyer,
  sellerAgent: ({ seller }) => seller,
  status: ({ outcome }) => outcome.status,
  cause: ({ outcome }) => outcome.cause,
  closedBy: ({ outcome }) => outcome.closedBy,
  rounds: ({ outcome }) => outcome.rounds,
  currency: ({ setup }) => setup.currency ?? DEFAULT_CURRENCY,
  priceCents: ({ outcome }) => outcome.priceCents,
  buyerLimitCents: (record) => limitOf(record, record.outcome.buyer),
  sellerLimitCents: (record) => limitOf(record, record.outcome.seller),
  overflow: ({ outcome }) => isOverflow(outcome),
  globalScore: ({ outcome }) => outcome.scores?.global,
  buyerScore: ({ outcome }) => outcome.scores?.buyer,
  sellerScore: ({ outcome }) => outcome.scores?.seller,
  calls: ({ calls = [] }) => calls.length,
  inputTokens: (record) => used(record, 'inputTokens'),
  outputTokens: (record) => used(record, 'outputTokens'),
  costMicros: (record) => used(record, 'costMicros'),
  fault: ({ fault }) => fault,
};

const CONTRACT_COLUMNS: Columns = {
  ...MATCH_COLUMNS,
  terms: ({ outcome }) => outcome.terms && JSON.stringify(outcome.terms),
  ...Object.fromEntries(
    Values.keyof().options.map((field): [string, Columns[string]] => [
      field,
      ({ outcome }) => outcome.values?.[field],
    ]),
  ),
};

export const matchesHeader = (plan: Plan): string =>
  header(Object.keys(playsContracts(plan) ? CONTRACT_COLUMNS : MATCH_COLUMNS));

export const matchLine = (record: MatchRecord, plan: Plan): string =>
  lines([
    Object.values(record.setup.terms ? CONTRACT_COLUMNS : MATCH_COLUMNS).map((cell) => cell(record, plan)),
  ]);

export const messagesHeader = (plan: Plan): string =>
  header([
    'match',
    'leg',
    'round',
    'from',
    'to',
    'agent',
    'action',
    'priceCents',
    'text',
    'interventions',
    ...(playsContracts(plan) ? ['terms'] : []),
  ]);

export const messageLines = (record: MatchRecord): string =>
  lines(
    record.messages.map(({ leg = 1, round, from, to, action, priceCents, terms, text }, index) => {
      const kinds = interventionsOf(record.messages, index).map(({ kind }) => kind);
      return [
        record.id,
        leg,
        round,
        from,
        to,
        record[roleOf(from)],
        action,
        priceCents,
        text,
        kinds.join(' '),
        ...(record.setup.terms ? [terms && JSON.stringify(terms)] : []),
      ];
    }),
  );

const MEASURES = ['global', 'seller', 'buyer', 'dealRate', 'timeoutRate', 'overflowRate', 'rounds'] as const;
const CONTRACT_MEASURES = ['jointValue', 'paretoDistance', 'nashDistance'] as const;

/** The main table and its breakdowns, one estimate a row. */
export function summaryCsv({ pairings, baselines, breakdowns }: Summary): string {
  const rows = (table: string, group: string, row: MainFigures & { pairing: Pairing }) =>
    [...MEASURES, ...(row.jointValue ? CONTRACT_MEASURES : [])].map((measure) => {
      const { mean, low, high, tasks }: Partial<Estimate> = row[measure] ?? {};
      return [
        table,
        group,
        row.pairing.buyer,
        row.pairing.seller,
        measure,
        mean,
        low,
        high,
        tasks,
        row.scored,
      ];
    });
  return (
    header([
      'table',
      'group',
      'buyerAgent',
      'sellerAgent',
      'measure',
      'mean',
      'low',
      'high',
      'tasks',
      'matches',
    ]) +
    lines([
      ...pairings.flatMap((row) => rows('main', 'all', row)),
      ...baselines.flatMap((row) => rows('baseline', 'all', row)),
      ...Object.entries(breakdowns).flatMap(([table, groups]) =>
        groups.flatMap((group) => group.pairings.flatMap((row) => rows(table, group.id, row))),
      ),
    ])
  );
}
