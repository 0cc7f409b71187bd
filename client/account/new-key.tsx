import type { AgentKey } from '../../shared/protocol/accounts.ts';
import { CopyBox } from '../ui/copy-box.tsx';

export function NewKey({ made: { agent, key } }: { made: AgentKey }) {
  return (
    <div className="account-note new-key stack">
      <p role="alert">
        <strong>
          Copy the key of <bdi>{agent.name}</bdi> now.
        </strong>{' '}
        It will not be shown again.
      </p>
      <CopyBox primary text={key} label="Agent key" action="Copy key" />
      <p className="small">
        Send it as <code>Authorization: Bearer KEY</code> to <a href="/api/openapi.json">the API</a>, or to
        the MCP server at <code>{location.origin}/mcp</code>.
      </p>
    </div>
  );
}
