import { useEffect, useState } from 'react';
import { Dialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';

const KEYS = [
  ['Enter', 'Send your move'],
  ['Shift + Enter', 'Start a new line'],
  ['↑ ↓', 'Nudge the price in its box; with Shift, by ten steps'],
  ['/', 'Go to the message box'],
  ['Esc', 'Take back a question or close a window'],
  ['?', 'Show these keys'],
];

export function KeysButton() {
  const [open, setOpen] = useState(false);
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (event.ctrlKey || event.metaKey || (event.target as Element).closest('input, textarea, dialog'))
        return;
      if (event.key === '?') setOpen(true);
      if (event.key !== '/') return;
      event.preventDefault();
      document.querySelector<HTMLElement>('textarea')?.focus();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  return (
    <>
      <button className="button quiet square" aria-label="Keyboard shortcuts" onClick={() => setOpen(true)}>
        <Icon name="keys" size={20} />
      </button>
      {open && (
        <Dialog title="Keyboard shortcuts" onClose={() => setOpen(false)}>
          <dl className="facts">
            {KEYS.map(([key, does]) => (
              <div key={key}>
                <dt>
                  <kbd>{key}</kbd>
                </dt>
                <dd>{does}</dd>
              </div>
            ))}
          </dl>
        </Dialog>
      )}
    </>
  );
}
