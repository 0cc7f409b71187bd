import { useState } from 'react';
import { Link, useLocation } from 'wouter';
import type { Pilot } from '../../../shared/protocol/studies.ts';
import type { Bonuses } from '../../../shared/protocol/study-data.ts';
import { Section } from '../../account/section.tsx';
import { useResource } from '../../net/resources.ts';
import { useChange } from '../../net/use-change.ts';
import { AskFirst } from '../../ui/ask-first.tsx';
import { Segmented } from '../../ui/fields.tsx';
import { Empty, Loaded, Refused } from '../../ui/states.tsx';
import { useQuery } from '../../ui/use-query.ts';
import { NotLaunched } from '../not-ready.tsx';
import { DownloadLink } from '../parts.tsx';
import type { TabProps } from '../tab.ts';
import { ResultCharts } from './results.tsx';

function OutsideIds({ path }: { path: string }) {
  const bonuses = useResource<Bonuses>(`${path}/bonuses`);
  const change = useChange(bonuses.mutate);
  return (
    <Section
      title="Outside IDs"
      lead="The one file that links pseudonyms to IDs at your recruiter, or to payment codes. Keep it apart from the data, and delete the IDs once everyone is paid."
    >
      <Loaded resource={bonuses}>
        {({ outsideIds }) =>
          outsideIds === 0 ? (
            <p>The server holds none.</p>
          ) : (
            <div className="row asks">
              <DownloadLink href={`${path}/outside-ids`}>Download the IDs</DownloadLink>
              <AskFirst action="Delete the IDs" onConfirm={() => change.run('DELETE', `${path}/outside-ids`)}>
                For good? The data stays, and people can still withdraw with their receipt code.
              </AskFirst>
            </div>
          )
        }
      </Loaded>
      <Refused failure={change.failure} />
    </Section>
  );
}

function DeleteStudy({ path }: { path: string }) {
  const [, navigate] = useLocation();
  const change = useChange(() => navigate('/studies'));
  return (
    <>
      <div className="row asks">
        <AskFirst action="Delete the study" onConfirm={() => change.run('DELETE', path)}>
          This erases the design and everyone's data, for good.
        </AskFirst>
      </div>
      <Refused failure={change.failure} />
    </>
  );
}

const Archive = ({ title, href, children }: { title: string; href: string; children: string }) => (
  <Section
    title={title}
    lead="One archive: tidy tables of participants, matches, moves and answers, every model call, the raw events, a flow table, a codebook, the frozen design, and scripts that load it all in R and Python."
  >
    <div className="row">
      <DownloadLink primary href={href}>
        {children}
      </DownloadLink>
    </div>
  </Section>
);

function RealData({ path }: { path: string }) {
  const [shown, setShown] = useState(false);
  return (
    <>
      <Archive title="Data" href={`${path}/export`}>
        Download the data
      </Archive>
      <Section
        title="Results"
        lead={!shown && 'Hidden until you ask, since a look at outcomes can sway when you stop recruiting.'}
      >
        {shown ? (
          <ResultCharts address={`${path}/results`} />
        ) : (
          <div className="row">
            <button className="button" onClick={() => setShown(true)}>
              Show outcomes by condition
            </button>
          </div>
        )}
      </Section>
      <OutsideIds path={path} />
    </>
  );
}

const PilotData = ({ study, path }: Pick<TabProps, 'study' | 'path'>) => (
  <Loaded resource={useResource<{ pilot: Pilot | null }>(`${path}/pilot`)}>
    {({ pilot }) =>
      pilot ? (
        <>
          <Archive title="Simulated data" href={`${path}/export?mode=pilot`}>
            Download the pilot's data
          </Archive>
          <Section title="Simulated results">
            <ResultCharts address={`${path}/results?mode=pilot`} />
          </Section>
        </>
      ) : (
        <Empty title="No pilot yet">
          <p>A pilot fills the real tables with simulated people.</p>
          <Link href={`/studies/${study.id}?tab=try`} className="button">
            Run a pilot
          </Link>
        </Empty>
      )
    }
  </Loaded>
);

export function DataTab({ study, path }: TabProps) {
  const [query, setQuery] = useQuery('tab', 'mode');
  const pilot = query.mode === 'pilot';
  const mode = pilot ? 'pilot' : 'real';
  return (
    <>
      <div className="row">
        <Segmented
          label="Whose data"
          hideLabel
          value={mode}
          onChange={(chosen) => setQuery({ mode: chosen })}
          options={[
            ['real', 'Participants'],
            ['pilot', 'Pilot'],
          ]}
        />
      </div>
      {pilot ? (
        <PilotData study={study} path={path} />
      ) : study.version === 0 ? (
        <NotLaunched study={study}>
          A pilot gives the same tables, so you can write your analysis first.
        </NotLaunched>
      ) : (
        <RealData path={path} />
      )}
      <DeleteStudy path={path} />
    </>
  );
}
