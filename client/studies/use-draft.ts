import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { Study } from '../../shared/protocol/studies.ts';
import { call, type Failure } from '../net/http.ts';

const PAUSE_MS = 500;
const UNDO_STEPS = 100;

export type Draft = ReturnType<typeof useDraft>;

const warn = (event: BeforeUnloadEvent) => event.preventDefault();

/** A study's file as it is being edited. It is saved, and so checked, at each pause. */
export function useDraft(study: Study, onSaved: (answer: { study: Study }) => unknown) {
  const [edited, setEdited] = useState<string>();
  const [earlier, setEarlier] = useState<string[]>([]);
  const [saving, setSaving] = useState(false);
  const [refused, setRefused] = useState<{ source: string; failure: Failure }>();
  const editedAt = useRef(0);
  const basedOn = useRef(study.draftTag);
  const source = edited ?? study.source;
  const unsaved = edited !== undefined;
  const failure = refused?.source === source ? refused.failure : undefined;

  const save = useEffectEvent(async () => {
    if (!unsaved) return;
    setSaving(true);
    const answer = await call<{ study: Study }>('PATCH', `/api/studies/${study.id}`, {
      source,
      basedOn: basedOn.current,
    });
    if (isRefusal(answer)) setRefused({ source, failure: answer.error });
    else {
      basedOn.current = answer.study.draftTag;
      await onSaved(answer);
      setEdited((latest) => (latest === source ? undefined : latest));
    }
    setSaving(false);
  });
  useEffect(() => {
    if (edited === undefined) return undefined;
    const timer = saving || failure ? undefined : setTimeout(() => save(), PAUSE_MS);
    addEventListener('beforeunload', warn);
    return () => {
      clearTimeout(timer);
      removeEventListener('beforeunload', warn);
    };
  }, [edited, saving, failure]);
  useEffect(() => () => void save(), []);

  function change(next: string | undefined) {
    if (!unsaved) basedOn.current = study.draftTag;
    setEdited(next);
  }

  return {
    source,
    unsaved,
    failure,
    retry: () => setRefused(undefined),
    /** Takes up the saved draft. Undo brings this tab's text back. */
    async discard() {
      const answer = await call<{ study: Study }>('GET', `/api/studies/${study.id}`);
      if (isRefusal(answer)) return setRefused({ source, failure: answer.error });
      await onSaved(answer);
      setEarlier([...earlier, source]);
      setEdited(undefined);
      setRefused(undefined);
    },
    edit(next: string) {
      // A run of keystrokes is undone as one.
      if (Date.now() - editedAt.current > PAUSE_MS) setEarlier([...earlier.slice(-UNDO_STEPS), source]);
      editedAt.current = Date.now();
      change(next);
    },
    canUndo: earlier.length > 0,
    undo() {
      if (earlier.length > 0) change(earlier.at(-1));
      setEarlier(earlier.slice(0, -1));
      editedAt.current = 0;
    },
  };
}
