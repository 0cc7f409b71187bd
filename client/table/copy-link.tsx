import { useRef, useState } from 'react';

export function CopyLink({ path, label, primary }: { path: string; label: string; primary?: boolean }) {
  const box = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = () => {
    box.current?.select();
    // The newer clipboard API is missing on plain HTTP, which is what a classroom serves.
    setCopied(document.execCommand('copy'));
  };
  return (
    <div className="copy-link">
      <input
        ref={box}
        className="input"
        readOnly
        value={location.origin + path}
        aria-label={label}
        onFocus={(event) => event.target.select()}
      />
      <button className={primary ? 'button primary' : 'button'} aria-live="polite" onClick={copy}>
        {copied ? 'Copied' : 'Copy link'}
      </button>
    </div>
  );
}
