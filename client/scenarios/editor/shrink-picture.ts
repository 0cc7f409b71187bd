import { refuse, type Refusal } from '../../../shared/protocol/refusal.ts';

/** Twice the width at which a brief shows it. As a JPEG, that is well within the server's limit. */
const LONGEST_SIDE = 800;

/** A picture as a scenario holds it. Drawing it anew also drops where and when it was taken. */
export async function shrinkPicture(file: File): Promise<string | Refusal> {
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) return refuse('invalid', `${file.name} is not a PNG, JPEG or WebP picture.`);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  context.drawImage(bitmap, 0, 0, width, height);
  return canvas.toDataURL('image/jpeg', 0.85);
}
