import { useEffect, useState } from 'react';
import type { Scenario } from '../../../shared/protocol/scenario-file.ts';

/** Unsaved drafts by what they began from, so that a look at another page loses nothing. */
const unsaved = new Map<string, Scenario>();

const warn = (event: BeforeUnloadEvent) => unsaved.size > 0 && event.preventDefault();

export function useUnsaved(key: string, original: Scenario) {
  const [draft, setDraft] = useState(unsaved.get(key) ?? original);
  const [saved, setSaved] = useState(original);
  const changed = JSON.stringify(draft) !== JSON.stringify(saved);
  useEffect(() => {
    if (changed) unsaved.set(key, draft);
    else unsaved.delete(key);
    addEventListener('beforeunload', warn);
  }, [key, draft, changed]);
  return {
    draft,
    changed,
    edit: (change: (copy: Scenario) => void) =>
      setDraft((current) => {
        const copy = structuredClone(current);
        change(copy);
        return copy;
      }),
    discard: () => setDraft(saved),
    markSaved() {
      unsaved.delete(key);
      setSaved(draft);
    },
  };
}
