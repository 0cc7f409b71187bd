const DIGITS = '〇一二三四五六七八九';
const SCALES = new Map(
  Object.entries({ 十: 10, 百백: 100, 千천: 1e3, 万萬만: 1e4, 億亿억: 1e8 }).flatMap(([signs, scale]) =>
    signs.split('').map((sign) => [sign, scale] as const),
  ),
);
const SCALE = `[${[...SCALES.keys()].join('')}]`;
const COUNT = String.raw`(?:\d{1,4}(?:,\d{3})?(?:\.\d{1,3})?|[${DIGITS}两])`;

/** A number as Chinese, Japanese and Korean write it: "1万2000", "1.2万", "一万二千", "3만5천". */
export const MYRIADS = `(?:${COUNT}${SCALE}{1,2}){1,6}${COUNT}?`;
const WHOLE = new RegExp(`^${MYRIADS}$`);
const PART = new RegExp(`${COUNT}|${SCALE}`, 'g');

export function readMyriads(text: string): number | null {
  if (!WHOLE.test(text)) return null;
  let [total, section, count, last] = [0, 0, 0, 1];
  for (const part of text.match(PART)!) {
    const scale = SCALES.get(part);
    if (!scale)
      count = /\d/.test(part) ? Number(part.replace(',', '')) : DIGITS.indexOf(part.replace('两', '二'));
    else if (scale < 1e4) [section, count, last] = [section + (count || 1) * scale, 0, scale];
    else [total, section, count, last] = [total + (section + count) * scale, 0, 0, scale];
  }
  // "1万2" is short for 12,000.
  return total + section + (count < 10 ? (count * last) / 10 : count);
}
