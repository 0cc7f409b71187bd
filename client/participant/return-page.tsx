import { useLocation, useSearchParams } from 'wouter';
import useSWRImmutable from 'swr/immutable';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { Loading } from '../ui/states.tsx';
import { Trouble } from './sheet.tsx';
import { ask } from './use-participation.ts';

/** Where a Qualtrics survey sends someone back. Its token works once, so the address is then replaced. */
export default function ReturnPage() {
  const [params] = useSearchParams();
  const [, navigate] = useLocation();
  const { data, mutate } = useSWRImmutable(['return', params.get('token')], async () => {
    const answer = await ask('return', { token: params.get('token') ?? '', rid: params.get('rid') ?? '' });
    if (!isRefusal(answer)) navigate(`/receipt#${answer.receipt}`, { replace: true });
    return answer;
  });
  return isRefusal(data) ? <Trouble message={data.error.message} retry={mutate} /> : <Loading />;
}
