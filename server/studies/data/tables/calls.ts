import { paged } from '../../../db/pages.ts';
import { peopleOf, versionOf, type Sample } from '../sample.ts';
import { flag, id, json, number, STAMP, table, text, time, type Table } from '../table.ts';

/** A request holds the whole conversation so far, so a page holds few. */
const PAGE = 5;

async function* rowsOf(sample: Sample) {
  const { prisma, until } = sample;
  for await (const people of peopleOf(sample, {}))
    for (const person of people) {
      const pages = paged('id', '', (after) =>
        prisma.studyCall.findMany({
          where: { participantId: person.id, at: { lte: until }, id: { gt: after } },
          orderBy: { id: 'asc' },
          take: PAGE,
        }),
      );
      for await (const calls of pages)
        yield calls.map((call) => ({ ...call, version: versionOf(sample, person) }));
    }
}

export const callsTable = (sample: Sample): Table =>
  table(
    'llm_calls',
    'One row for each request to a model, with its reply or its failure.',
    () => rowsOf(sample),
    {
      call_id: id('The request.', (row) => row.id),
      match_id: id('As in matches.', (row) => row.matchId),
      participant_id: id(
        'The person whom the model was playing, or playing for.',
        (row) => row.participantId,
      ),
      delegate: flag("The model held that person's seat.", (row) => row.delegate),
      round: number('', 'As in moves. Retries give one move several calls.', (row) => row.round),
      at: time('When the reply or the failure came.', (row) => row.at),
      requested_model: text('The model id that was asked for.', (row) => row.requestedModel),
      served_model: text('The version that the provider named. Blank if it named none.', (row) => row.model),
      latency_ms: number('ms', 'How long the provider took.', (row) => row.latencyMs),
      input_tokens: number('tokens', 'As the provider counted them.', (row) => row.inputTokens),
      output_tokens: number('tokens', 'As the provider counted them.', (row) => row.outputTokens),
      cost_usd: number(
        'US dollars',
        'Blank where the price or the usage is unknown.',
        (row) => row.costMicros && row.costMicros / 1e6,
      ),
      error: text('The kind of failure, or the flaw in the reply.', (row) => row.error),
      request: json(
        "The system prompt, the turns and the reply's schema. Sampling settings are in frozen.json.",
        (row) => row.request,
      ),
      reply: text(
        "The model's reply, before any guard rail. Blank where the call failed.",
        (row) => row.reply,
      ),
      ...STAMP,
    },
  );
