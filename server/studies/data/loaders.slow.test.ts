import { expect, test } from 'vitest';
import { AWKWARD, awkwardStudy, download } from './testing/archive.ts';
import { has, inPython, inR } from './testing/loaders.ts';

const inHex = [...AWKWARD, '=Ada says,\n"$420"', 'Grace agrees'].map((text) =>
  Buffer.from(text).toString('hex'),
);

async function archive() {
  const { researcher, path } = await awkwardStudy();
  const { files, rows } = await download(researcher, `${path}/export`);
  return { files, firstMoveAt: String(Date.parse(rows('moves')[0].at)) };
}

test.skipIf(!has('Rscript')).each(['C.UTF-8', 'C'])(
  'R restores every text and type, in the locale %s',
  async (locale) => {
    const { files, firstMoveAt } = await archive();
    const code = `for (text in c(na.omit(study$answers$text), study$moves$text)) cat(charToRaw(text), "\\n", sep = "")
    writeLines(sprintf("%.0f", as.numeric(study$moves$at[1]) * 1000))
    with(study$matches, writeLines(paste(sum(share), all(deal), nlevels(side), nrow(study$llm_calls))))
    writeLines(paste(nchar(tail(na.omit(study$answers$text), 1))))`;
    expect(await inR(files, code, locale)).toEqual([
      ...inHex,
      firstMoveAt,
      '1 TRUE 2 0',
      String([...AWKWARD.at(-1)].length),
    ]);
  },
);

test.skipIf(!has('python3'))('Python restores every text and type', async () => {
  const { files, firstMoveAt } = await archive();
  const code = [
    'for row in study["answers"] + study["moves"]: row["text"] is None or print(row["text"].encode().hex())',
    'print(round(study["moves"][0]["at"].timestamp() * 1000))',
    'print(sum(row["share"] for row in study["matches"]), study["matches"][0]["deal"], len(study["llm_calls"]))',
  ];
  expect(await inPython(files, code.join('\n'))).toEqual([...inHex, firstMoveAt, '1.0 True 0']);
});
