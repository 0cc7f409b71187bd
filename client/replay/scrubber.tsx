import { useEffect, useEffectEvent, useState } from 'react';

const STEP_MS = 1800;

interface Props {
  step: number;
  steps: number;
  /** What has just happened, for a screen reader. */
  said: string;
  onStep: (step: number) => void;
}

/** A play button and a slider. The arrow keys, Home and End are the slider's own. */
export function Scrubber({ step, steps, said, onStep }: Props) {
  const [started, setStarted] = useState(false);
  const playing = started && step < steps;
  const advance = useEffectEvent(() => onStep(step + 1));
  useEffect(() => {
    if (!playing) return;
    const timer = setInterval(() => advance(), STEP_MS);
    return () => clearInterval(timer);
  }, [playing]);

  function toggle(): void {
    if (!playing) onStep(step < steps ? step + 1 : 0);
    setStarted(!playing);
  }

  return (
    <div className="scrubber">
      <button className="button primary" onClick={toggle}>
        {playing ? 'Pause' : 'Play'}
      </button>
      <input
        type="range"
        aria-label="Move"
        aria-valuetext={`Move ${step} of ${steps}. ${said}`}
        max={steps}
        value={step}
        onChange={(event) => {
          setStarted(false);
          onStep(event.target.valueAsNumber);
        }}
      />
      <p className="small" aria-hidden="true">
        {step} / {steps}
      </p>
      <p className="sr-only" aria-live="polite">
        {playing && said}
      </p>
    </div>
  );
}
