import { renderSVG } from 'uqr';
import { Link, useParams } from 'wouter';
import type { Classroom } from '../../../shared/protocol/classes.ts';
import { useTitle } from '../../ui/page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { TimeLeft } from '../stage.tsx';
import { useJoinAddress } from './join-address.tsx';
import { useClass } from './use-class.ts';
import '../classes.css';
import './projector.css';

function Progress({ students, running, exercises }: Classroom) {
  const exercise = exercises.find(({ id }) => id === running?.exerciseId);
  if (!running || !exercise) {
    const played = exercises.findLast(({ stage, rehearsal }) => !rehearsal && /ended|reveal/.test(stage));
    return (
      <div className="stack">
        <output className="projector-count">
          {students.joined}
          {students.listed > students.joined && ` of ${students.listed}`} joined
        </output>
        {played && <Link href={`/exercises/${played.id}/debrief`}>Debrief of {played.plan.title}</Link>}
      </div>
    );
  }
  const [done, all, words] =
    exercise.stage === 'live'
      ? [running.finished, running.tables, 'tables have finished']
      : [running.prepared, running.briefed, 'have a plan'];
  return (
    <div className="stack">
      <h2 className="row spread">
        {exercise.plan.title} <TimeLeft {...exercise} />
      </h2>
      <progress value={done} max={Math.max(1, all)} aria-label={`How many ${words}`} />
      <p className="projector-count">
        {done} of {all} {words}
      </p>
    </div>
  );
}

/** For the room. It never shows a name, a price or a limit. */
function Projector({ classroom }: { classroom: Classroom }) {
  const { id, name, code, locked, notice, atDoor } = classroom;
  const { url, advice } = useJoinAddress(id);
  useTitle(`Join ${name}`);
  const link = `${url.href}/${code}`;
  return (
    <div className="projector join">
      <img
        className="projector-qr"
        src={`data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 3 }))}`}
        alt={`QR code for ${link}`}
      />
      <div className="projector-words">
        <h1>{name}</h1>
        <div>
          <p className="soft">{locked ? 'The class is locked. It is at' : 'Scan the square, or go to'}</p>
          <p className="projector-link">{url.host}/join</p>
          <p className="soft">with the code</p>
          <p className="class-code">{code}</p>
        </div>
        <Progress {...classroom} />
        {atDoor > 0 && <p>{atDoor} waiting to be let in</p>}
        {notice && <p className="class-notice">{notice}</p>}
        {advice}
      </div>
    </div>
  );
}

export default function ProjectorPage() {
  const { id = '' } = useParams();
  return (
    <Loaded page resource={useClass(id)}>
      {(classroom) => <Projector classroom={classroom} />}
    </Loaded>
  );
}
