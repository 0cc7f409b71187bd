import { signed } from './words.ts';
import './ranked.css';

export const Delta = ({ points }: { points: number }) => (
  <span className={`badge delta ${points < 0 ? 'bad' : 'good'}`}>{signed(points)}</span>
);
