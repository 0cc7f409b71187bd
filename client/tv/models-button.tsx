import { useState } from 'react';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { mayOrganise } from '../account/roles.ts';
import { call } from '../net/http.ts';
import { useMe } from '../net/player.ts';
import { useRoster } from '../net/resources.ts';
import { useAction } from '../net/use-action.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Check } from '../ui/fields.tsx';
import { Loaded, Refused } from '../ui/states.tsx';

interface Props {
  allowed: string[];
  onSaved: () => unknown;
}

/** Lets an organiser put models on TV. */
export function ModelsButton({ allowed, onSaved }: Props) {
  const organiser = mayOrganise(useMe().data?.player);
  const [open, setOpen] = useState(false);
  if (!organiser) return null;
  const saved = () => {
    setOpen(false);
    onSaved();
  };
  return (
    <>
      <button className="button quiet" onClick={() => setOpen(true)}>
        Models: {allowed.length || 'none'}
      </button>
      {open && (
        <Dialog title="Models on TV" onClose={() => setOpen(false)}>
          <ModelsForm allowed={allowed} onSaved={saved} />
        </Dialog>
      )}
    </>
  );
}

function ModelsForm({ allowed, onSaved }: Props) {
  const [chosen, setChosen] = useState(allowed);
  const save = useAction(async () => {
    const answer = await call('POST', '/api/tv/models', { models: chosen });
    return isRefusal(answer) ? answer : onSaved();
  });
  return (
    <Loaded resource={useRoster()}>
      {({ agents }) => {
        const models = agents.filter(({ kind }) => kind === 'model');
        if (models.length === 0) return <p>This server has no models, so TV plays bots.</p>;
        return (
          <div className="stack">
            <p className="soft">
              When nothing else is live, TV starts matches for as long as anyone watches. These models play in
              them on your daily allowance, and bots take over when that runs out.
            </p>
            <div>
              {models.map(({ id, name }) => (
                <Check
                  key={id}
                  checked={chosen.includes(id)}
                  onChange={(on) => setChosen(on ? [...chosen, id] : chosen.filter((other) => other !== id))}
                >
                  {name}
                </Check>
              ))}
            </div>
            <Refused failure={save.failure} />
            <button className="button primary" aria-disabled={save.busy} onClick={() => save.run()}>
              Save
            </button>
          </div>
        );
      }}
    </Loaded>
  );
}
