import { useEffect, useEffectEvent, useId, useRef, type ReactNode } from 'react';

interface Props {
  action: string;
  cancel: string;
  onConfirm: () => void;
  onCancel: () => void;
  children: ReactNode;
}

/** Asks about a costly action, over the control that began it. A second click or Enter meets the safe answer. */
export function Confirm({ action, cancel, onConfirm, onCancel, children }: Props) {
  const questionId = useId();
  const safe = useRef<HTMLButtonElement>(null);
  const onKey = useEffectEvent(({ key }: KeyboardEvent) => key === 'Escape' && onCancel());
  useEffect(() => {
    const asker = document.activeElement as HTMLElement | null;
    const listener = (event: KeyboardEvent) => onKey(event);
    safe.current?.focus();
    addEventListener('keydown', listener);
    return () => {
      removeEventListener('keydown', listener);
      asker?.focus();
    };
  }, []);

  return (
    <div className="confirm" role="alertdialog" aria-labelledby={questionId}>
      <p id={questionId}>{children}</p>
      <div className="row">
        <button className="button risky" onClick={onConfirm}>
          {action}
        </button>
        <button ref={safe} className="button" onClick={onCancel}>
          {cancel}
        </button>
      </div>
    </div>
  );
}
