import { Link, useSearchParams } from 'wouter';
import type { Course, Drill } from '../../shared/protocol/practice.ts';
import { useResource } from '../net/resources.ts';
import { useSitDown } from '../setup/use-start-match.ts';
import { Art } from '../ui/art.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Page } from '../ui/page.tsx';
import { Loaded, Refused } from '../ui/states.tsx';
import { counted } from '../ui/words.ts';
import { Goals, Lesson } from './marks.tsx';
import { drillPath } from './paths.ts';
import { Progress } from './progress.tsx';
import { Sparring } from './sparring.tsx';
import './learn.css';

export default function LearnPage() {
  return (
    <Page
      title="Learn to negotiate"
      lead="Short drills, each with a lesson and a goal. After every match, a review marks your moves and names the one thing to work on."
    >
      <Loaded resource={useResource<Course>('/api/drills')}>{(course) => <Drills {...course} />}</Loaded>
      <Sparring />
      <Progress />
    </Page>
  );
}

function Drills({ drills }: Course) {
  const [query, setQuery] = useSearchParams();
  const open = drills.find(({ id }) => id === query.get('drill'));
  const next = drills.find(({ passed }) => !passed);
  return (
    <section className="stack" aria-labelledby="course">
      <div className="row spread">
        <h2 id="course">The course</h2>
        <p className="soft small">
          {drills.filter(({ passed }) => passed).length} of {drills.length} passed
        </p>
      </div>
      <ol className="drills">
        {drills.map((drill, place) => (
          <li key={drill.id}>
            <Link
              href={drillPath(drill.id)}
              replace
              className={drill === next ? 'card drill next' : 'card drill'}
            >
              <Art name={drill.scenario} />
              <div>
                <p className="row">
                  <span className="eyebrow">Drill {place + 1}</span>
                  {drill.passed && <span className="badge good">✓ Passed</span>}
                  {!drill.passed && drill.tries > 0 && (
                    <span className="badge">{counted(drill.tries, 'try', 'tries')}</span>
                  )}
                  {drill === next && drill.tries === 0 && (
                    <span className="badge">{place === 0 ? 'Start here' : 'Up next'}</span>
                  )}
                </p>
                <h3>{drill.title}</h3>
                <p className="soft small">{drill.teaser}</p>
              </div>
            </Link>
          </li>
        ))}
      </ol>
      {open && <DrillDialog drill={open} onClose={() => setQuery({}, { replace: true })} />}
    </section>
  );
}

function DrillDialog({ drill, onClose }: { drill: Drill; onClose: () => void }) {
  const start = useSitDown<object>(`/api/drills/${drill.id}`);
  return (
    <Dialog title={drill.title} onClose={onClose}>
      <div className="stack">
        <Lesson lesson={drill.lesson} />
        <h3 className="eyebrow">To pass</h3>
        <Goals goals={drill.goals.map((goal) => ({ goal }))} />
        <p className="soft small">
          You are the {drill.role}, against {drill.counterpart}, for at most {drill.rounds} rounds. Hints are
          on, and the limits are new at each try.
        </p>
        <Refused failure={start.failure} />
        <button className="button primary" aria-disabled={start.busy} onClick={() => start.run({})}>
          Start the drill
        </button>
      </div>
    </Dialog>
  );
}
