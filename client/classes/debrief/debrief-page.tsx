import { useState } from 'react';
import { Link, useParams } from 'wouter';
import type { Debrief } from '../../../shared/protocol/classes.ts';
import { useResource } from '../../net/resources.ts';
import { useChange } from '../../net/use-change.ts';
import { useFeed } from '../../net/use-feed.ts';
import { Check, Select } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Page, useTitle } from '../../ui/page.tsx';
import { Empty, Loaded, Refused } from '../../ui/states.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { useQuery } from '../../ui/use-query.ts';
import { useClass } from '../staff/use-class.ts';
import { exerciseApi, isRunning, titleOf } from '../words.ts';
import { PlotCard } from './plot-card.tsx';
import type { NoPlot, Plot } from './plot.ts';
import { anchorPlot, pathsPlot, targetPlot, zonePlot } from './price-plots.ts';
import { comparePlot, mistakesPlot, sharePlot } from './share-plots.ts';
import { TranscriptCard, twoToCompare } from './transcripts.tsx';
import '../classes.css';
import './debrief.css';

type Facts = Debrief & { named: boolean; other: Debrief | undefined };

const VIEWS: { id: string; name: string; plot?: (facts: Facts) => Plot | NoPlot }[] = [
  { id: 'deals', name: 'Deals', plot: zonePlot },
  { id: 'first-offers', name: 'First offers', plot: anchorPlot },
  { id: 'paths', name: 'Paths', plot: pathsPlot },
  { id: 'targets', name: 'Targets', plot: targetPlot },
  { id: 'shares', name: 'Shares', plot: sharePlot },
  { id: 'mistakes', name: 'Mistakes', plot: mistakesPlot },
  { id: 'compare', name: 'Compare', plot: (facts) => comparePlot(facts, facts.other, facts.named) },
  { id: 'transcripts', name: 'Transcripts' },
];

const useDebrief = (id: string | undefined) =>
  useResource<Debrief>(id ? `${exerciseApi(id)}/debrief` : null, { revalidateOnFocus: false });

/** The class's other played exercises, and the one to compare with: at first, the one before this. */
function useOther({ exercise }: Debrief, wanted: boolean) {
  const [chosen, choose] = useState<string>();
  const others = (useClass(exercise.classId).data?.exercises ?? []).filter(
    ({ id, stage, rehearsal }) => id !== exercise.id && !rehearsal && stage !== 'draft' && !isRunning(stage),
  );
  const otherId = chosen ?? (others.findLast(({ id }) => id < exercise.id) ?? others[0])?.id;
  const choice = wanted && otherId && others.length > 1 && (
    <Select label="Compare with" hideLabel value={otherId} onChange={choose}>
      {others.map(({ id, plan }) => (
        <option key={id} value={id}>
          With {plan.title}
        </option>
      ))}
    </Select>
  );
  const other = useDebrief(wanted ? otherId : undefined);
  return { other: wanted && otherId ? other : undefined, choice };
}

function Slides({ debrief, refresh }: { debrief: Debrief; refresh: () => unknown }) {
  const { exercise, tables } = debrief;
  const [query] = useQuery('view');
  const [named, setNamed] = useState(false);
  const [picked, setPicked] = useState<string[]>([]);
  const [openId, setOpenId] = useState<string>();
  const view = VIEWS.some(({ id }) => id === query.view) ? query.view : 'deals';
  const { other, choice } = useOther(debrief, view === 'compare');
  const reveal = useChange(refresh);
  useFeed(`class:${exercise.classId}`, refresh);
  useTitle(`Debrief of ${exercise.plan.title}`);

  function open(matchId: string) {
    setOpenId(matchId);
    setPicked([...picked.filter((id) => id !== matchId), matchId].slice(-2));
  }
  const plot =
    tables.length === 0
      ? { empty: 'No table has been played to its end.' }
      : VIEWS.find(({ id }) => id === view)?.plot?.({ ...debrief, named, other: other?.data });
  const two = twoToCompare(tables, picked);
  return (
    <div className="projector debrief">
      <div className="row">
        <Link
          href={`/exercises/${exercise.id}`}
          className="button quiet square"
          aria-label="Back to the dashboard"
        >
          <Icon name="back" />
        </Link>
        <h1>{titleOf(exercise)}</h1>
        {choice}
        <Check checked={named} onChange={setNamed}>
          Show names
        </Check>
        {exercise.stage === 'ended' && (
          <button
            className="button primary"
            aria-disabled={reveal.busy}
            onClick={() => reveal.run('POST', `${exerciseApi(exercise.id)}/reveal`)}
          >
            Reveal the limits
          </button>
        )}
      </div>
      <Refused failure={reveal.failure} />
      <Tabs label="Views" param="view" current={view} tabs={VIEWS} />
      <div className="debrief-stage">
        {plot &&
          ('empty' in plot ? (
            other ? (
              <Loaded resource={other}>{() => <Empty title={plot.empty} />}</Loaded>
            ) : (
              <Empty title={plot.empty} />
            )
          ) : (
            <PlotCard plot={plot} picked={openId ? [openId] : []} onPick={open} />
          ))}
        {plot && openId && (
          <TranscriptCard label="Transcript" tables={tables} named={named} matchId={openId} onChange={open}>
            <button
              className="button quiet square"
              aria-label="Close the transcript"
              onClick={() => setOpenId(undefined)}
            >
              <Icon name="close" />
            </button>
          </TranscriptCard>
        )}
        {!plot &&
          two.map((matchId, index) => (
            <TranscriptCard
              key={index}
              label={index ? 'Second transcript' : 'First transcript'}
              tables={tables}
              named={named}
              matchId={matchId}
              onChange={(chosen) =>
                setPicked(two.includes(chosen) ? two.toReversed() : two.with(index, chosen))
              }
            />
          ))}
      </div>
    </div>
  );
}

export default function DebriefPage() {
  const { id } = useParams();
  const resource = useDebrief(id);
  if (resource.error?.code === 'invalid') {
    return (
      <Page narrow title="No debrief yet" lead={resource.error.message}>
        <Link href={`/exercises/${id}`}>Back to the dashboard</Link>
      </Page>
    );
  }
  return (
    <Loaded page resource={resource}>
      {(debrief) => <Slides debrief={debrief} refresh={resource.mutate} />}
    </Loaded>
  );
}
