import pino from 'pino';

export type Log = Pick<pino.Logger, 'warn' | 'error'>;

const MAX_CAUSES = 4;

/** Others' messages quote what they were given, which can be a prompt, a row or a token. */
function withoutData({ name, message }: Error): string {
  // Prisma prints the query's arguments, and then says what was wrong.
  if (name.startsWith('PrismaClient')) return message.trim().split('\n').at(-1) ?? '';
  if (name === 'SyntaxError') return message.replace(/".*"/s, '…');
  // A provider's words follow its status, and a limit can be written in any currency.
  return message.replace(/(?<=HTTP \d{3}: ).*/s, (said) => said.replace(/\p{Nd}+/gu, '#'));
}

/** Lists what goes out. An error's other fields can hold a request's headers, or the row that was refused. */
function describe(error: unknown, depth = 0): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const { cause, stack = '' } = error;
  return {
    type: error.constructor.name,
    code: Object(error).code,
    message: withoutData(error),
    stack: stack.replace(error.message, '').match(/(?<=^ {4}at ).*/gm),
    cause: cause !== undefined && depth < MAX_CAUSES ? describe(cause, depth + 1) : undefined,
  };
}

/** JSON lines on standard error, which leaves standard output to what a command prints. */
export const createLog = (to: pino.DestinationStream = pino.destination({ dest: 2, sync: true })): Log =>
  pino({ base: null, serializers: { err: describe } }, to);
