import { useState } from 'react';
import { Link, useParams } from 'wouter';
import type { Debrief } from '../../../shared/protocol/classes.ts';
import { useResource } from '../../net/resources.ts';
import { useFeed } from '../../net/use-feed.ts';
import { Select } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useTitle } from '../../ui/page.tsx';
import { Empty, Loaded, Refused } from '../../ui/states.tsx';
import { useQuery } from '../../ui/use-query.ts';
import { Check } from '../form.tsx';
import { useClass } from '../staff/use-class.ts';
import { useChange } from '../use-change.ts';
import { exerciseApi, isRunning } from '../words.ts';
import { PlotCard } from './plot-card.tsx';
import type { NoPlot, Plot } from './plot.ts';
import { anchorPlot, pathsPlot, targetPlot, zonePlot } from './price-plots.ts';
import { comparePlot, mistakesPlot, sharePlot } from './share-plots.ts';
import { TranscriptCard, twoToCompare } from './transcripts.tsx';
import '../classes.css';
import './debrief.css';

type Facts = Debrief & { named: boolean; other: Debrief | undefined };

const PLOTS: Record<string, (facts: Facts) => Plot | NoPlot> = {
  Deals: zonePlot,
  'First offers': anchorPlot,
  Paths: pathsPlot,
  Targets: targetPlot,
  Shares: sharePlot,
  Mistakes: mistakesPlot,
  Compare: (facts) => comparePlot(facts, facts.other, facts.named),
};
const VIEWS = [...Object.keys(PLOTS), 'Transcripts'];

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
  return { other: useDebrief(wanted ? otherId : undefined).data, choice };
}

function Slides({ debrief, refresh }: { debrief: Debrief; refresh: () => unknown }) {
  const { exercise, tables } = debrief;
  const [query, setQuery] = useQuery('view');
  const [named, setNamed] = useState(false);
  const [picked, setPicked] = useState<string[]>([]);
  const [openId, setOpenId] = useState<string>();
  const view = VIEWS.includes(query.view) ? query.view : 'Deals';
  const { other, choice } = useOther(debrief, view === 'Compare');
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
      : PLOTS[view]?.({ ...debrief, named, other });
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
        <h1 className="clip">
          {exercise.rehearsal && 'Bots’ rehearsal of '}
          {exercise.plan.title}
        </h1>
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
      <nav className="debrief-views" aria-label="Views">
        {VIEWS.map((name) => (
          <button
            key={name}
            className="button quiet"
            aria-pressed={name === view}
            onClick={() => setQuery({ view: name })}
          >
            {name}
          </button>
        ))}
      </nav>
      <div className="debrief-stage">
        {plot &&
          ('empty' in plot ? (
            <Empty title={plot.empty} />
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
  const resource = useDebrief(useParams().id);
  return (
    <Loaded page resource={resource}>
      {(debrief) => <Slides debrief={debrief} refresh={resource.mutate} />}
    </Loaded>
  );
}
