import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { TournamentView } from '../../shared/protocol/tournaments.ts';
import { fillSlots } from './slots.ts';
import { Tile } from './tile.tsx';

/** Each tile redraws at every move, so more are shown only when asked for. */
const FIRST_TILES = 12;
/** An ended match stays this long, so that its result can be read. */
const LINGER_MS = 2000;
const TICK_MS = 500;

export function Wall({ view: { live, status, plan, entrants, ownScenarios } }: { view: TournamentView }) {
  const [showAll, setShowAll] = useState(false);
  const most = showAll ? Infinity : FIRST_TILES;
  const [slots, setSlots] = useState<(string | null)[]>(live.slice(0, most));
  const lastLive = useRef(new Map<string, number>());
  const tick = useEffectEvent(() => {
    const seen = lastLive.current;
    for (const id of live) seen.set(id, Date.now());
    for (const [id, at] of seen) if (Date.now() - at > LINGER_MS) seen.delete(id);
    const next = fillSlots(
      slots,
      live,
      (id) => seen.has(id),
      Math.min(most, Math.max(live.length, slots.length)),
    );
    if (next.join() !== slots.join()) setSlots(next);
  });
  useEffect(() => {
    const timer = setInterval(() => tick(), TICK_MS);
    return () => clearInterval(timer);
  }, []);

  const tooQuick = plan.paceSeconds === 0 && entrants.every(({ kind }) => kind === 'bot');
  if (slots.length === 0 && status !== 'running') return null;
  return (
    <section className="stack">
      <h2>At the tables</h2>
      {slots.length === 0 && (
        <p className="soft">
          {tooQuick
            ? 'The bots are playing at full speed, too quickly to watch. Every result below has a replay.'
            : 'The next matches are about to start.'}
        </p>
      )}
      <div className="wall">
        {slots.map((id, index) =>
          id ? (
            <Tile key={id} id={id} ownScenarios={ownScenarios} />
          ) : (
            <div key={index} className="wall-tile vacant" />
          ),
        )}
      </div>
      {live.length > most && (
        <div className="row">
          <button className="button" onClick={() => setShowAll(true)}>
            Show all {live.length} matches
          </button>
        </div>
      )}
    </section>
  );
}
