import { Loading } from '../../ui/states.tsx';
import { HasMistakes } from '../not-ready.tsx';
import type { TabProps } from '../tab.ts';
import { PilotSection } from './pilot.tsx';
import { Preview } from './preview.tsx';

export function TryTab(props: TabProps) {
  const { design, hash } = props.study.check;
  if (props.draft.unsaved) return !props.draft.failure && <Loading />;
  if (!design || !hash) return <HasMistakes study={props.study} />;
  return (
    <>
      <Preview {...props} design={design} />
      <PilotSection {...props} design={design} />
    </>
  );
}
