import pino from 'pino';

export type Log = Pick<pino.Logger, 'warn' | 'error'>;

/** JSON lines on standard error, which leaves standard output to what a command prints. */
export const createLog = (): Log => pino({ base: null }, pino.destination({ dest: 2, sync: true }));
