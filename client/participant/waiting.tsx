import { useEffect, useState } from 'react';
import type { ScreenOf } from '../../shared/protocol/participation.ts';
import { serverNow } from '../net/http.ts';
import { Clock } from '../table/clock.tsx';
import { Bullets, Onward, Sheet } from './sheet.tsx';
import type { Act } from './use-participation.ts';

let audio: AudioContext | undefined;

/** Browsers let a page make sounds only if that was set up during a click. */
export function primeChime(): void {
  audio ??= new AudioContext();
}

function chime(): void {
  if (!audio) return;
  const tone = new OscillatorNode(audio, { frequency: 880 });
  const volume = new GainNode(audio, { gain: 0.2 });
  volume.gain.setTargetAtTime(0, audio.currentTime + 0.2, 0.2);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 1.2);
}

const onClock = (ms: number) =>
  new Date(Math.max(0, ms))
    .toISOString()
    .slice(ms < 3_600_000 ? 14 : 11, 19)
    .replace(/^0/, '');

export function Waiting({ screen, act }: { screen: ScreenOf<'waiting'>; act: Act }) {
  const { since, until, notices, confirmBy, confirmed } = screen;
  const [now, setNow] = useState(serverNow);
  useEffect(() => {
    const ticking = setInterval(() => setNow(serverNow()), 500);
    return () => clearInterval(ticking);
  }, []);
  useEffect(() => {
    if (confirmBy) chime();
  }, [confirmBy]);

  if (confirmBy && !confirmed) {
    return (
      <Sheet key="found" title="A partner is here" tab="● A partner is here!">
        <p className="row">
          Say that you are there, or you lose your place. <Clock deadline={confirmBy} mine />
        </p>
        <Onward run={() => act('confirm')}>I am here</Onward>
      </Sheet>
    );
  }
  const waited = Math.min(now, until) - since;
  return (
    <Sheet key="waiting" title={confirmed ? 'Waiting for them to confirm' : 'Waiting for a partner'}>
      <div className="card padded stack">
        <p role="timer">
          You have waited <strong>{onClock(waited)}</strong>, and the limit is {onClock(until - since)}.
        </p>
        <progress value={waited} max={until - since} aria-label="Time waited" />
      </div>
      <Bullets
        items={[
          'Keep this tab open. It makes a sound when someone comes, and you then have a few seconds to answer.',
          ...notices,
        ]}
      />
    </Sheet>
  );
}
