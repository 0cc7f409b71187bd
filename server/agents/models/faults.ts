import { AgentFault, RequestFault } from '../agent.ts';
import type { Failure, FailureKind } from './providers/failure.ts';
import type { ModelSettings } from './settings.ts';

const MAX_DETAIL_LENGTH = 400;
const TRY_AGAIN = 'Try again in a moment.';
const NEEDS_OPERATOR = 'Whoever runs this server needs to look at it.';

/** A sum as a prompt writes it: after its sign, or joined to a sign or a code by a no-break space. */
const SUM = /(?:\p{Sc}\u00a0?|\p{L}\.?\u00a0)\d[\d,.’\u00a0\u202f]*|\d[\d,.\u00a0\u202f]{0,24}\u00a0(?=\D)/gu;

/** Players get a sentence of our own. What the provider said is only in the cause, for the operator. */
export function faultOf(settings: ModelSettings, failure: Failure): AgentFault {
  const { key, baseUrl } = settings;
  const said = (key ? failure.message.replaceAll(key, '[key]') : failure.message)
    // A server may quote the request that it rejects, and the prompt holds the limit.
    .replace(SUM, '[sum]')
    .replace(/\s+/g, ' ');
  const detail = `${diagnosis(settings, failure.kind)} (${baseUrl}, ${said.slice(0, MAX_DETAIL_LENGTH)})`;
  const Fault = failure.kind === 'rejected' || failure.kind === 'context-full' ? RequestFault : AgentFault;
  return fault(settings, failure.transient, playersMessage(failure), detail, Fault);
}

export const timeoutFault = (settings: ModelSettings): AgentFault =>
  fault(
    settings,
    true,
    `The model took too long to answer. ${TRY_AGAIN}`,
    `no answer within ${settings.timeoutMs / 1000} seconds; a slow model needs a higher timeoutSeconds (${settings.baseUrl})`,
  );

export const keyFault = (settings: ModelSettings, problem: string): AgentFault =>
  fault(settings, false, `The model has no usable key. ${NEEDS_OPERATOR}`, `${keyName(settings)} ${problem}`);

const fault = (
  { id }: ModelSettings,
  transient: boolean,
  message: string,
  detail: string,
  Fault = AgentFault,
) => new Fault(message, transient, { cause: new Error(`${id}: ${detail}.`) });

/** A name that is not in capitals could be a key, pasted where the name belongs. */
export const keyName = ({ keyEnv = '' }: ModelSettings): string =>
  /^[A-Z][A-Z\d_]*$/.test(keyEnv) ? keyEnv : 'the variable that apiKeyEnv names';

function playersMessage({ kind, transient }: Failure): string {
  if (kind === 'money') return `The model's account is out of credit. ${NEEDS_OPERATOR}`;
  if (kind === 'busy') return `The model's provider is busy or down. ${TRY_AGAIN}`;
  if (transient) return `The model could not be reached. ${TRY_AGAIN}`;
  return `The model's provider turned the request down. ${NEEDS_OPERATOR}`;
}

function diagnosis(settings: ModelSettings, kind: FailureKind): string {
  switch (kind) {
    case 'key':
      return settings.keyEnv
        ? `the key in ${keyName(settings)} was refused`
        : 'the endpoint wants a key; name its variable in apiKeyEnv';
    case 'not-found':
      return `there is no model "${settings.request.model}" at that address`;
    case 'money':
      return 'the account is out of credit, or has reached its spending limit';
    case 'context-full':
      return "the prompt and maxTokens do not fit the model's context";
    case 'moderation':
    case 'rejected':
      return 'the provider rejected the request';
    case 'busy':
      return 'the provider is busy or failing';
    case 'network':
    case 'lost':
      return 'the endpoint cannot be reached';
  }
}
