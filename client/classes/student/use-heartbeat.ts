import { useEffect } from 'react';
import { HEARTBEAT_MS } from '../../../shared/classes/limits.ts';
import { call } from '../../net/http.ts';
import { classApi } from '../words.ts';

/** Says that the student is here, and says so at once when their phone wakes. */
export function useHeartbeat(classId: string): void {
  useEffect(() => {
    const beat = () => void call('POST', `${classApi(classId)}/heartbeat`);
    const timer = setInterval(beat, HEARTBEAT_MS);
    document.addEventListener('visibilitychange', beat);
    beat();
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', beat);
    };
  }, [classId]);
}
