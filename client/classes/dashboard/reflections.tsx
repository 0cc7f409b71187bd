import { useState } from 'react';
import type { Reflections } from '../../../shared/protocol/classes.ts';
import { useResource } from '../../net/resources.ts';
import { Loaded } from '../../ui/states.tsx';
import { exerciseApi } from '../words.ts';

export function ReflectionList({ exerciseId }: { exerciseId: string }) {
  const [open, setOpen] = useState(false);
  const list = useResource<Reflections>(open ? `${exerciseApi(exerciseId)}/reflections` : null);
  return (
    <details className="card padded" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Reflections</summary>
      {open && (
        <Loaded resource={list}>
          {({ reflections }) => (
            <div className="stack class-more">
              {reflections.length === 0 && <p className="soft">None has been written yet.</p>}
              {reflections.map(({ studentId, name, text }) => (
                <p key={studentId} className="class-written" dir="auto">
                  <strong>{name}:</strong> {text}
                </p>
              ))}
            </div>
          )}
        </Loaded>
      )}
    </details>
  );
}
