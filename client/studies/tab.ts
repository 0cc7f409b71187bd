import type { Study } from '../../shared/protocol/studies.ts';
import { useResource } from '../net/resources.ts';
import { useFeed } from '../net/use-feed.ts';
import type { Draft } from './use-draft.ts';

export interface TabProps {
  study: Study;
  draft: Draft;
  /** The study's address in the API. */
  path: string;
  refresh: () => unknown;
}

/** Someone who is stuck changes nothing, so the feed alone would not show them. */
const LOOK_AGAIN_MS = 15_000;

/** Something of a study's that is fetched again as the study changes, though never twice at once. */
export function useLive<Data>({ id }: Study, path: string) {
  const resource = useResource<Data>(path, { refreshInterval: LOOK_AGAIN_MS });
  const { isValidating, mutate } = resource;
  useFeed(`study:${id}`, () => isValidating || mutate());
  return resource;
}
