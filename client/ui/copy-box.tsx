import { useRef, useState } from 'react';

interface Props {
  text: string;
  label: string;
  action: string;
  primary?: boolean;
}

/** Some text, and a button that copies it. */
export function CopyBox({ text, label, action, primary }: Props) {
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
        value={text}
        aria-label={label}
        onFocus={(event) => event.target.select()}
      />
      <button className={primary ? 'button primary' : 'button'} aria-live="polite" onClick={copy}>
        {copied ? 'Copied' : action}
      </button>
    </div>
  );
}
