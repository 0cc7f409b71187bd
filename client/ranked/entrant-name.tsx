import { Link } from 'wouter';
import type { Entrant } from '../../shared/protocol/ratings.ts';
import { KindBadge } from '../ui/marks.tsx';
import { profilePath } from './words.ts';
import './ranked.css';

export const EntrantName = ({ entrant: { id, name, kind } }: { entrant: Entrant }) => (
  <>
    <Link className="entrant-name" href={profilePath(id)}>
      <bdi>{name}</bdi>
    </Link>{' '}
    {kind !== 'human' && <KindBadge kind={kind} />}
  </>
);
