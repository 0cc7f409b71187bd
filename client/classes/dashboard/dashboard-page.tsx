import { Link, useParams } from 'wouter';
import type { Dashboard } from '../../../shared/protocol/classes.ts';
import { useResource } from '../../net/resources.ts';
import { useFeed } from '../../net/use-feed.ts';
import { Page } from '../../ui/page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { AtTheDoor } from '../staff/at-the-door.tsx';
import { PRESENCE, useNames } from '../staff/use-class.ts';
import { exerciseApi, planInWords, titleOf } from '../words.ts';
import { Controls } from './controls.tsx';
import { HomeworkList } from './homework-list.tsx';
import { MessageForm } from './message-form.tsx';
import { ModelPin } from './model-pin.tsx';
import { ReflectionList } from './reflections.tsx';
import { Room } from './room.tsx';
import type { BoardProps } from './tiles.ts';
import '../classes.css';
import './dashboard.css';

function Board({ dashboard, refresh }: BoardProps) {
  const { exercise, className } = dashboard;
  const { id, classId, plan, rehearsal, stage } = exercise;
  useFeed(`class-tables:${id}`, refresh);
  useFeed(`class-staff:${classId}`, refresh);
  const nameOf = useNames();
  const lead = (
    <>
      <Link href={`/classes/${classId}`}>{className}</Link> · {planInWords(exercise, nameOf)} ·{' '}
      <a href={`/classes/${classId}/projector`} target="_blank" rel="noreferrer">
        Projector
      </a>
    </>
  );
  return (
    <Page title={titleOf(exercise)} lead={lead}>
      <div className="card class-desk">
        <Controls dashboard={dashboard} refresh={refresh} />
        {!rehearsal && stage !== 'homework' && (
          <MessageForm classId={classId} notice={dashboard.notice} refresh={refresh} />
        )}
      </div>
      <AtTheDoor classId={classId} students={dashboard.atDoor} refresh={refresh} />
      <ModelPin dashboard={dashboard} refresh={refresh} />
      {plan.homework ? (
        <HomeworkList dashboard={dashboard} refresh={refresh} />
      ) : (
        <Room dashboard={dashboard} refresh={refresh} />
      )}
      {plan.reflection && !rehearsal && stage !== 'draft' && stage !== 'preparing' && (
        <ReflectionList exerciseId={id} />
      )}
    </Page>
  );
}

export default function DashboardPage() {
  const { id = '' } = useParams();
  const resource = useResource<Dashboard>(exerciseApi(id), PRESENCE);
  return (
    <Loaded page resource={resource}>
      {(dashboard) => (
        <>
          <Board dashboard={dashboard} refresh={resource.mutate} />
          <output className="connection">
            {resource.error && <span className="badge bad">{resource.error.message}</span>}
          </output>
        </>
      )}
    </Loaded>
  );
}
