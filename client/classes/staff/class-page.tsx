import { Link, useParams } from 'wouter';
import { Page } from '../../ui/page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { useQuery } from '../../ui/use-query.ts';
import { Exercises } from './exercises.tsx';
import { GradeTable } from './grades.tsx';
import { Settings } from './settings.tsx';
import { StudentList } from './students.tsx';
import { useClass } from './use-class.ts';
import '../classes.css';

const TABS = [
  { id: 'exercises', name: 'Exercises', Part: Exercises },
  { id: 'students', name: 'Students', Part: StudentList },
  { id: 'grades', name: 'Grades', Part: GradeTable },
  { id: 'settings', name: 'Settings', Part: Settings },
] as const;

export default function ClassPage() {
  const { id = '' } = useParams();
  const resource = useClass(id);
  const [query] = useQuery('tab');
  const tab = TABS.find((one) => one.id === query.tab) ?? TABS[0];
  return (
    <Loaded page resource={resource}>
      {(classroom) => {
        const { name, code, locked, students, atDoor } = classroom;
        const joined =
          students.listed > students.joined ? `${students.joined} of ${students.listed}` : students.joined;
        const lead = (
          <>
            {joined} joined · {students.present} here now
            {atDoor > 0 && (
              <>
                {' · '}
                <Link href={`/classes/${id}?tab=students`}>{atDoor} waiting to be let in</Link>
              </>
            )}
          </>
        );
        return (
          <Page narrow title={name} lead={lead}>
            <div className="card padded class-door">
              <div>
                <p className="eyebrow">Class code {locked && <span className="badge bad">Locked</span>}</p>
                <p className="class-code">{code}</p>
              </div>
              <a
                className="button primary"
                href={`/classes/${id}/projector`}
                target="_blank"
                rel="noreferrer"
              >
                Show the join page
              </a>
            </div>
            <Tabs label="Parts of the class" current={tab.id} tabs={TABS} />
            <tab.Part classroom={classroom} refresh={resource.mutate} />
          </Page>
        );
      }}
    </Loaded>
  );
}
