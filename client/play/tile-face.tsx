import { Art } from '../ui/art.tsx';
import { Dots } from '../ui/marks.tsx';

interface Props {
  art: string | null;
  title: string;
  teaser: string;
  price?: string;
  busy?: boolean;
}

export const TileFace = ({ art, title, teaser, price, busy }: Props) => (
  <>
    <Art name={art} />
    <strong>{title}</strong>
    <span className="soft small">{teaser}</span>
    {price && (
      <span className="tag">
        {busy ? (
          <>
            Starting <Dots />
          </>
        ) : (
          price
        )}
      </span>
    )}
  </>
);
