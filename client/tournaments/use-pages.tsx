import { useState } from 'react';
import { Pager } from '../lists/pager.tsx';

/** The cursor of a list that pages by `before`, and its buttons. */
export function usePages() {
  const [cursors, setCursors] = useState<string[]>([]);
  const before = cursors.at(-1);
  const pager = (next: string | null) => (
    <Pager
      labels={['Newer', 'Older']}
      onBack={before ? () => setCursors(cursors.slice(0, -1)) : undefined}
      onNext={next && next !== before ? () => setCursors([...cursors, next]) : undefined}
    />
  );
  return { before, pager };
}
