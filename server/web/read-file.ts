import { promisify } from 'node:util';
import express, { type Request, type Response } from 'express';
import { refuse, type Refusal } from '../../shared/protocol/refusal.ts';

/** A request's body as a file, whatever type it claims to be. */
export async function readFile(
  request: Request,
  response: Response,
  limit: number,
): Promise<{ value: Buffer } | Refusal> {
  if (request.is('multipart')) return refuse('invalid', 'Send the file itself as the body, and not a form.');
  try {
    await promisify(express.raw({ type: () => true, limit }))(request, response);
  } catch (error) {
    if (Object(error).status !== 413) throw error;
    return refuse(
      'invalid',
      `The file is larger than ${limit / 2 ** 20} MB, which is the most that can be sent.`,
    );
  }
  return { value: (request.body as Buffer | undefined) ?? Buffer.alloc(0) };
}
