import { PredictionCard } from './prediction-card.tsx';
import { StakesCard } from './stakes-card.tsx';

/** What a spectator has beside a live match. */
export default function Gallery() {
  return (
    <div className="stack gallery">
      <PredictionCard />
      <StakesCard />
    </div>
  );
}
