import type { Plotted } from '../../../../shared/charts/plot.ts';
import type { Outcome } from '../../../../shared/protocol/match.ts';

export const ENDINGS = {
  deal: 'Deal',
  overflow: 'Overflow',
  fallback: 'Closed by fallback',
  none: 'No deal',
  void: 'Voided',
};

export interface Transcript extends Plotted {
  id: string;
  task: string;
  title: string;
  shape: string;
  repeat: number;
  buyer: string;
  seller: string;
  ending: keyof typeof ENDINGS;
  outcome: Outcome;
  fault: string | undefined;
}

/** What the report holds for its script. */
export interface ReportData {
  /** By agent. */
  names: Record<string, string>;
  matches: Transcript[];
}
