export const SCENARIO_LIMITS = {
  seatsASide: 3,
  products: 40,
  terms: 8,
  options: 8,
  textLength: 8000,
  /** A match stores its briefs, and a model reads them in every turn. */
  wordsBytes: 96 * 1024,
  pictureBytes: 500_000,
  pictureSide: 4000,
  fileBytes: 6 * 2 ** 20,
  perAuthor: 200,
  versions: 500,
};
