import type { TaskSummary } from '../../shared/protocol/briefing.ts';
import type { Mode } from '../../shared/protocol/match.ts';
import { counted } from '../ui/words.ts';

/** The benchmark's eight market shapes, by topology: one (1) or many (m) buyers, products and sellers. */
export const SHAPES: Record<string, { name: string; about: string }> = {
  '1b1p1s': { name: 'One to one', about: 'One buyer, one seller, one thing.' },
  '1bmp1s': { name: 'Bundle', about: 'One buyer and one seller, with several things.' },
  '1b1pms': { name: 'Rival sellers', about: 'Several sellers offer one buyer the same thing.' },
  '1bmpms': { name: 'Rival products', about: 'Several sellers offer one buyer different things.' },
  mb1p1s: { name: 'Rival buyers', about: 'Several buyers want one seller’s only item.' },
  mbmp1s: { name: 'Contested bundle', about: 'Several buyers want one seller’s bundle.' },
  mb1pms: { name: 'Open market', about: 'Several buyers and sellers, and one kind of thing.' },
  mbmpms: { name: 'Full market', about: 'Several buyers, sellers and things.' },
};

export const MODES: Record<Mode, string> = {
  single: 'One conversation',
  parallel: 'All at once',
  sequential: 'One at a time',
};

export function partiesOf({ seats }: TaskSummary): string {
  const buyers = seats.filter(({ role }) => role === 'buyer').length;
  return `${counted(buyers, 'buyer')}, ${counted(seats.length - buyers, 'seller')}`;
}

/** Buyers on the left, sellers on the right, a line for each conversation, and a box for each product. */
export function ShapeDiagram({ topology }: { topology: string }) {
  const [buyers = [], products = [], sellers = []] = [0, 2, 4].map((place) =>
    topology[place] === 'm' ? [9, 31] : [20],
  );
  return (
    <svg className="shape-diagram" viewBox="0 0 80 40" aria-hidden="true">
      {buyers.flatMap((from) =>
        sellers.map((to) => <line key={`${from}-${to}`} x1={10} y1={from} x2={70} y2={to} />),
      )}
      {buyers.map((y) => (
        <circle key={y} className="buyer" cx={10} cy={y} r={7} />
      ))}
      {sellers.map((y) => (
        <path key={y} className="seller" d={`M70 ${y - 8}l8 8-8 8-8-8z`} />
      ))}
      {products.map((place) => (
        <rect key={place} x={35 + (place - 20) * 0.6} y={15} width={10} height={10} rx={2} />
      ))}
    </svg>
  );
}
