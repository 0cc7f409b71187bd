import { useParams } from 'wouter';
import { Segmented } from '../../ui/fields.tsx';
import { Page } from '../../ui/page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { useQuery } from '../../ui/use-query.ts';
import { Exercises } from './exercises.tsx';
import { GradeTable } from './grades.tsx';
import { Settings } from './settings.tsx';
import { StudentList } from './students.tsx';
import { useClass } from './use-class.ts';
import '../classes.css';

const TABS = { Exercises, Students: StudentList, Grades: GradeTable, Settings };

export default function ClassPage() {
  const { id = '' } = useParams();
  const resource = useClass(id);
  const [query, setQuery] = useQuery('tab');
  const [tab, Tab] = Object.entries(TABS).find(([name]) => name === query.tab) ?? ['Exercises', Exercises];
  return (
    <Loaded page resource={resource}>
      {(classroom) => {
        const { name, code, locked, students } = classroom;
        const joined =
          students.listed > students.joined ? `${students.joined} of ${students.listed}` : students.joined;
        return (
          <Page narrow title={name} lead={`${joined} joined · ${students.present} here now`}>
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
            <div className="class-tabs">
              <Segmented
                label="Show"
                hideLabel
                value={tab}
                onChange={(next) => setQuery({ tab: next })}
                options={Object.keys(TABS).map((one) => [one, one])}
              />
            </div>
            <Tab classroom={classroom} refresh={resource.mutate} />
          </Page>
        );
      }}
    </Loaded>
  );
}
