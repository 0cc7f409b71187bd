import { createHmac } from 'node:crypto';
import { customAlphabet } from 'nanoid';
import type { Design } from '../../shared/studies/design.ts';
import type { Ending } from '../../shared/studies/endings.ts';
import type { Study, StudyParticipant } from '../generated/sqlite/client.ts';

/** Nearly 80 bits, with no two characters that look alike. */
const randomReceipt = customAlphabet('23456789ABCDEFGHJKMNPQRSTVWXYZ', 16);

/** A receipt as it is stored and shown, however it was typed. */
export const tidyReceipt = (typed: string): string =>
  typed
    .toUpperCase()
    .replaceAll(/[^A-Z\d]/g, '')
    .replaceAll(/(.{4})(?=.)/g, '$1-');

export const newReceipt = (): string => tidyReceipt(randomReceipt());

const sign = (key: string, text: string) => createHmac('sha256', key).update(text).digest('hex');

export const codeOf = ({ secret }: Pick<Study, 'secret'>, design: Design | null, ending: Ending): string =>
  design?.codes[ending] ?? sign(secret, ending).slice(0, 8).toUpperCase();

/** Stands for a recruiter's id where someone came by the plain link: they quote it to be paid. It opens nothing. */
export const payCodeOf = (receipt: string): string =>
  `PAY-${sign(receipt, 'pay code').slice(0, 12).toUpperCase()}`;

/** Knows a recruiter's id again without keeping it. */
export const leaverKey = (
  { secret }: Pick<Study, 'secret'>,
  { recruiter, outsideId }: { recruiter: string; outsideId: string },
): string => sign(secret, `leaver ${recruiter} ${outsideId}`);

/** Goes to a Qualtrics survey and back. It is good for that one step, so the receipt never leaves. */
export const surveyToken = ({ id, receipt, step }: StudyParticipant): string =>
  `${id}-${sign(receipt, step).slice(0, 24)}`;
