import { useRef, useState } from 'react';
import type { AgentKey } from '../../shared/protocol/accounts.ts';

export function NewKey({ made: { agent, key } }: { made: AgentKey }) {
  const box = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  function copy() {
    box.current?.select();
    // Unlike the clipboard API, this works on plain HTTP.
    setCopied(document.execCommand('copy'));
  }
  return (
    <div className="account-note new-key stack">
      <p role="alert">
        <strong>
          Copy the key of <bdi>{agent.name}</bdi> now.
        </strong>{' '}
        It will not be shown again.
      </p>
      <div className="row">
        <input ref={box} className="input" readOnly value={key} aria-label="Agent key" />
        <button className="button primary" aria-live="polite" onClick={copy}>
          {copied ? 'Copied' : 'Copy key'}
        </button>
      </div>
      <p className="small">
        Send it as <code>Authorization: Bearer KEY</code> to <a href="/api/openapi.json">the API</a>, or to
        the MCP server at <code>{location.origin}/mcp</code>.
      </p>
    </div>
  );
}
