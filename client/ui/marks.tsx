import type { Role, SeatView } from '../../shared/protocol/match.ts';

/** A circle for buyers and a diamond for sellers, so that a side is never told by colour alone. */
export const SideMark = ({ side }: { side: Role }) => (
  <span className={`side-mark ${side}`} aria-hidden="true" />
);

const KINDS = { human: 'Person', bot: 'Bot', model: 'Model', remote: 'Remote agent' };

export const KindBadge = ({ kind }: { kind: SeatView['kind'] }) =>
  kind !== 'undisclosed' && <span className="badge">{KINDS[kind]}</span>;

export const Dots = () => (
  <span className="dots" aria-hidden="true">
    <i />
    <i />
    <i />
  </span>
);

export const Logo = ({ size }: { size: number }) => (
  <img src="/favicon.svg" alt="" width={size} height={size} />
);
