import { Link, useParams } from 'wouter';
import type { Door } from '../../../shared/protocol/classes.ts';
import { useResource } from '../../net/resources.ts';
import { Page } from '../../ui/page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { CodeForm } from './code-page.tsx';
import { StudentDesk } from './desk.tsx';
import { JoinForm } from './join-form.tsx';
import '../classes.css';

/** One address for the whole class, so that a reload or a bookmark always leads to the right step. */
export default function ClassPage() {
  const { code = '' } = useParams();
  const path = `/api/class-codes/${encodeURIComponent(code)}`;
  const door = useResource<Door>(path, {
    refreshInterval: (latest) => (latest?.locked && latest.you === 'stranger' ? 5000 : 0),
  });
  if (door.error?.code === 'not-found') {
    return (
      <Page narrow title="No such class" lead={door.error.message}>
        <CodeForm />
      </Page>
    );
  }
  return (
    <Loaded page resource={door}>
      {(found) => {
        if (found.you === 'student') return <StudentDesk door={found} onShutOut={door.mutate} />;
        if (found.you === 'stranger') return <JoinForm door={found} path={path} onJoined={door.mutate} />;
        return (
          <Page
            narrow
            title={found.name}
            lead="You teach this class. To try it as a student, open this address in a private window."
          >
            <Link href={`/classes/${found.id}`}>Go to the class</Link>
          </Page>
        );
      }}
    </Loaded>
  );
}
