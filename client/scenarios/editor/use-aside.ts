import { useRef, useState } from 'react';

/** On a narrow screen the preview is below a long form, so a trip to it remembers the way back. */
export function useAside() {
  const asideRef = useRef<HTMLElement>(null);
  const [leftAt, setLeftAt] = useState<number>();
  function showAside() {
    asideRef.current?.focus({ preventScroll: true });
    asideRef.current?.scrollTo(0, 0);
    if (matchMedia('(width >= 60rem)').matches) return;
    setLeftAt(leftAt ?? scrollY);
    asideRef.current?.scrollIntoView();
  }
  function backToForm() {
    scrollTo(0, leftAt ?? 0);
    setLeftAt(undefined);
  }
  return { asideRef, showAside, backToForm: leftAt === undefined ? undefined : backToForm };
}
