import { useState } from 'react';
import { Link, useParams } from 'wouter';
import type { MatchRecord } from '../../shared/protocol/watch.ts';
import { ChartPanel } from '../chart/chart-panel.tsx';
import { useResource } from '../net/resources.ts';
import { ResultCard } from '../reveal/result-card.tsx';
import { EveryBrief } from '../table/brief.tsx';
import { Floor } from '../table/floor.tsx';
import { LiveMatch } from '../table/live-match.ts';
import { matchPath } from '../table/match-api.ts';
import { moveInWords } from '../table/sentences.ts';
import { TableContext, type Spotlight } from '../table/table-context.ts';
import { Art } from '../ui/art.tsx';
import { useTitle } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { StakesCard } from '../watch/stakes-card.tsx';
import { Scrubber } from './scrubber.tsx';
import { viewAt } from './view-at.ts';
import './replay.css';

export default function ReplayPage() {
  const { id = '' } = useParams();
  const record = useResource<MatchRecord>(`${matchPath(id)}/record`, { revalidateOnFocus: false });
  return (
    <Loaded page resource={record}>
      {(loaded) => <Replay {...loaded} />}
    </Loaded>
  );
}

function Replay({ match, briefing, bluffs }: MatchRecord) {
  const [step, setStep] = useState(0);
  const [spotlight, setSpotlight] = useState<Spotlight>();
  // Nothing subscribes to it, so it never connects.
  const [live] = useState(() => new LiveMatch(match.id));
  const view = viewAt(match, step);
  const last = view.messages.at(-1);
  const said = view.outcome?.reason ?? (last ? moveInWords(view, last) : 'Nothing has been said yet.');
  useTitle(`Replay · ${briefing.title}`);

  return (
    <TableContext
      value={{
        view,
        briefing,
        commentary: { bluffs, published: true },
        live,
        typing: [],
        refusal: undefined,
        pending: undefined,
        covered: false,
        setCovered: () => {},
        spotlight,
        setSpotlight,
      }}
    >
      <div className={`table replay ${view.mode === 'single' ? 'single' : 'market'}`}>
        <div className="table-head">
          <Art name={briefing.scenario} thumb />
          <div className="table-title">
            <h1 className="clip">{briefing.title}</h1>
            <p className="soft small clip">
              Replay · Round {view.round} of {view.maxRounds}
            </p>
          </div>
          <Link href={`/match/${match.id}`} className="button">
            See the result
          </Link>
        </div>
        <Floor bar={<Scrubber step={step} steps={match.messages.length} said={said} onStep={setStep} />} />
        <ChartPanel />
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so keys must reach it */}
        <section className="table-aside stack" aria-label="Standing" tabIndex={0}>
          {view.outcome ? <ResultCard outcome={view.outcome} /> : <StakesCard />}
          <EveryBrief title="What each side was told" />
        </section>
      </div>
    </TableContext>
  );
}
