import { refuse, type Refusal } from '../../../shared/protocol/refusal.ts';
import type { Config } from '../../config/schema.ts';

const SETTINGS = { usd: 'organiserBudgetUsd', tokens: 'organiserBudgetTokens' } as const;

type Unit = keyof typeof SETTINGS;

/** Organisers spend the operator's keys, so the operator bounds each budget that they set. */
export function overCeiling({ spending }: Config, unit: Unit, budget = 0): string | undefined {
  const most = spending[SETTINGS[unit]];
  if (budget <= most) return undefined;
  const amount = most.toLocaleString('en-US');
  return `can be at most ${unit === 'usd' ? `$${amount}` : `${amount} tokens`} on this server. Its operator can raise spending.${SETTINGS[unit]}.`;
}

export function refuseOverCeiling(config: Config, unit: Unit, budget?: number): Refusal | undefined {
  const why = overCeiling(config, unit, budget);
  return why ? refuse('invalid', `A budget ${why}`) : undefined;
}
