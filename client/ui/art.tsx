import type { CSSProperties } from 'react';

const DRAWINGS = import.meta.glob<string>('./art/*.svg', { eager: true, import: 'default' });

const HUES: Record<string, number> = {
  'used-smartphone': 300,
  'used-car': 230,
  'vacation-rental': 195,
  'website-development': 85,
  'commercial-photography': 20,
  'home-renovation': 140,
  'saas-software': 265,
  'raw-materials': 55,
  'luxury-watch': 165,
  'business-acquisition': 345,
  basic: 215,
  custom: 105,
  markets: 40,
};

/** A scenario's illustration. The basic tasks, which have no scenario, share one, as do organisers' own. */
export function Art({ name, thumb }: { name: string | null | undefined; thumb?: boolean }) {
  const known = name === 'own' ? 'custom' : name && name in HUES ? name : 'basic';
  return (
    <img
      className={thumb ? 'art thumb' : 'art'}
      src={DRAWINGS[`./art/${known}.svg`]}
      alt=""
      width={200}
      height={140}
      style={{ '--hue': HUES[known] } as CSSProperties}
    />
  );
}
