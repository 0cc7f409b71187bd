import { formatMoney } from '../../shared/price/money.ts';
import type { Takings } from '../../shared/protocol/practice.ts';

/** From 0 to 1; undefined where there was nothing to share. */
export const shareOf = ({ keptCents, zoneCents }: Takings): number | undefined =>
  zoneCents > 0 ? Math.min(1, Math.max(0, keptCents / zoneCents)) : undefined;

export const dealInWords = ({ priceCents, currency, contract }: Takings): string =>
  priceCents ? formatMoney(priceCents, currency) + (contract ? ' + terms' : '') : 'No deal';

export function takingsInWords({ priceCents, keptCents, zoneCents, leftCents, currency }: Takings): string {
  if (keptCents < 0) return `This deal cost you ${formatMoney(-keptCents, currency)} more than walking away.`;
  if (priceCents === null) {
    return zoneCents > 0
      ? `No deal, with ${formatMoney(zoneCents, currency)} left on the table.`
      : 'No deal, and none was possible.';
  }
  return leftCents > 0
    ? `You kept ${formatMoney(keptCents, currency)}, and left ${formatMoney(leftCents, currency)} on the table.`
    : `You kept ${formatMoney(keptCents, currency)}, and left nothing on the table.`;
}
