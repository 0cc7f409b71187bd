/** Dollars from millionths of one, with enough places that a small sum does not read as nothing. */
export function dollars(micros: number): string {
  const places = micros === 0 || micros >= 100_000 ? 2 : micros >= 100 ? 4 : 6;
  return `$${(micros / 1e6).toFixed(places)}`;
}

export const whole = (count: number): string => String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ',');

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${whole(count)} ${count === 1 ? one : many}`;
