import { Link } from 'wouter';
import { CopyLink } from '../table/copy-link.tsx';
import { matchPath } from '../table/match-api.ts';
import { useTable } from '../table/table-context.ts';
import { counted } from '../ui/words.ts';
import { PredictionCard } from './prediction-card.tsx';

/** What the reveal adds for an audience: how the predictions did, and the ways to pass the match on. */
export default function Afterword() {
  const { view, commentary } = useTable();
  const page = `/match/${view.id}`;
  return (
    <>
      <PredictionCard />
      {commentary?.published && (
        <div className="card brief-body">
          <h2 className="eyebrow">Replay and share</h2>
          {commentary.bluffs.length > 0 && (
            <p className="small">The transcript marks {counted(commentary.bluffs.length, 'bluff')}.</p>
          )}
          <div className="next-match">
            <Link href={`${page}/replay`} className="button">
              Replay
            </Link>
            <a
              className="button"
              href={`${matchPath(view.id)}/record`}
              download={`match-${view.id}.json`}
              aria-label="Download JSON"
            >
              JSON
            </a>
            <a className="button" href={`${page}/transcript.md`} download aria-label="Download Markdown">
              Markdown
            </a>
          </div>
          <CopyLink path={page} label="Permanent link" />
        </div>
      )}
    </>
  );
}
