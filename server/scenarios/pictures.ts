import { createHash } from 'node:crypto';
import { imageDimensionsFromData } from 'image-dimensions';
import type { Scenario } from '../../shared/protocol/scenario-file.ts';
import { SCENARIO_LIMITS } from '../../shared/scenarios/limits.ts';
import { Mistake, type Path } from './mistake.ts';

const { pictureBytes, pictureSide } = SCENARIO_LIMITS;
/** No SVG, which can hold script. */
const TYPES = ['png', 'jpeg', 'webp'];

export interface Picture {
  hash: string;
  type: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** Goes by the bytes, whatever type the address claims. */
export function readPicture(address: string, path: Path): Picture {
  const [, base64] = /^data:[^,]*;base64,([\w\s+/=-]*)$/.exec(address) ?? [];
  if (!base64)
    throw new Mistake(path, 'must be the picture itself, as data:image/png;base64,…, and not a link to one');
  const bytes = new Uint8Array(Buffer.from(base64, 'base64'));
  if (bytes.length > pictureBytes) throw new Mistake(path, `must be at most ${pictureBytes / 1000} kB`);
  const { type = '', width = 0, height = 0 } = imageDimensionsFromData(bytes) ?? {};
  if (!TYPES.includes(type)) throw new Mistake(path, 'must be a PNG, JPEG or WebP picture');
  if (Math.max(width, height) > pictureSide)
    throw new Mistake(path, `must be at most ${pictureSide} pixels wide and high`);
  return { hash: createHash('sha256').update(bytes).digest('hex'), type: `image/${type}`, bytes };
}

export const dataAddress = ({ type, bytes }: Omit<Picture, 'hash'>): string =>
  `data:${type};base64,${Buffer.from(bytes).toString('base64')}`;

export function mapPictures<Holder extends Pick<Scenario, 'products'>>(
  holder: Holder,
  change: (picture: string, path: Path) => string | undefined,
): Holder {
  const products = Object.entries(holder.products).map(([id, product]) => [
    id,
    product.picture === undefined
      ? product
      : { ...product, picture: change(product.picture, ['products', id, 'picture']) },
  ]);
  return { ...holder, products: Object.fromEntries(products) };
}
