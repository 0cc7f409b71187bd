import { MatchPage } from './match-page.tsx';
import { HostContext, type Host } from './table-host.ts';

/** A whole live table inside another feature's page, with no links out of it. It fills the window. */
export function EmbeddedTable({ id, ...host }: { id: string } & Host) {
  return (
    <HostContext value={host}>
      <div className="table-host">
        {host.banner}
        <MatchPage key={id} id={id} />
      </div>
    </HostContext>
  );
}
