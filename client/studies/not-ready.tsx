import { Link } from 'wouter';
import type { Study } from '../../shared/protocol/studies.ts';
import { Empty } from '../ui/states.tsx';
import { counted } from '../ui/words.ts';

export const HasMistakes = ({ study: { id, check } }: { study: Study }) => (
  <Empty title={`The draft has ${counted(check.mistakes.length, 'mistake')}`}>
    <p>{check.mistakes[0]?.message}</p>
    <Link href={`/studies/${id}?tab=design`} className="button">
      Go to the design
    </Link>
  </Empty>
);

export const NotLaunched = ({ study, children }: { study: Study; children: string }) => (
  <Empty title="Not launched yet">
    <p>{children}</p>
    <Link href={`/studies/${study.id}?tab=launch`} className="button">
      Go to the launch
    </Link>
  </Empty>
);
