import { useState } from 'react';
import { useLocation } from 'wouter';
import type { Bonuses } from '../../../shared/protocol/study-data.ts';
import { Section } from '../../account/section.tsx';
import { useChange } from '../../classes/use-change.ts';
import { useResource } from '../../net/resources.ts';
import { AskFirst } from '../../ui/ask-first.tsx';
import { Segmented } from '../../ui/fields.tsx';
import { Loaded, Refused } from '../../ui/states.tsx';
import { useQuery } from '../../ui/use-query.ts';
import { counted } from '../../ui/words.ts';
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
      lead="The one file that links pseudonyms to IDs at your recruiter. Keep it apart from the data, and delete the IDs once everyone is paid."
    >
      <Loaded resource={bonuses}>
        {({ outsideIds }) =>
          outsideIds === 0 ? (
            <p>The server holds none.</p>
          ) : (
            <div className="row research-asks">
              <DownloadLink
                href={`${path}/outside-ids`}
              >{`Download ${counted(outsideIds, 'ID')}`}</DownloadLink>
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
      <div className="row research-asks">
        <AskFirst action="Delete the study" onConfirm={() => change.run('DELETE', path)}>
          This erases the design, everyone's data and any unpaid bonuses, for good.
        </AskFirst>
      </div>
      <Refused failure={change.failure} />
    </>
  );
}

export function DataTab({ study, path }: TabProps) {
  const [query, setQuery] = useQuery('tab', 'mode');
  const [shown, setShown] = useState(false);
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
      {!pilot && study.version === 0 ? (
        <NotLaunched study={study}>
          A pilot gives the same tables, so you can write your analysis first.
        </NotLaunched>
      ) : (
        <>
          <Section
            title={pilot ? 'Simulated data' : 'Data'}
            lead="One archive: tidy tables of participants, matches, moves and answers, every model call, the raw events, a flow table, a codebook, the frozen design, and scripts that load it all in R and Python."
          >
            <div className="row">
              <DownloadLink primary href={`${path}/export?mode=${mode}`}>
                {pilot ? "Download the pilot's data" : 'Download the data'}
              </DownloadLink>
            </div>
          </Section>
          <Section
            title={pilot ? 'Simulated results' : 'Results'}
            lead={
              !pilot &&
              !shown &&
              'Hidden until you ask, since a look at outcomes can sway when you stop recruiting.'
            }
          >
            {pilot || shown ? (
              <ResultCharts address={`${path}/results?mode=${mode}`} />
            ) : (
              <div className="row">
                <button className="button" onClick={() => setShown(true)}>
                  Show outcomes by condition
                </button>
              </div>
            )}
          </Section>
          {!pilot && <OutsideIds path={path} />}
        </>
      )}
      <DeleteStudy path={path} />
    </>
  );
}
