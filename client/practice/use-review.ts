import type { FullReview } from '../../shared/protocol/practice.ts';
import { useResource } from '../net/resources.ts';
import { matchPath } from '../table/match-api.ts';

/** With no match it waits. */
export const useReview = (matchId: string | null) =>
  useResource<FullReview>(matchId && `${matchPath(matchId)}/review`, { revalidateOnFocus: false });
