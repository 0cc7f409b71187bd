import { ensurePlayer } from '../net/player.ts';
import { FormDialog, NameField } from './form.tsx';

export const RenameDialog = ({ name, onClose }: { name: string; onClose: () => void }) => (
  <FormDialog
    title="Change your name"
    action="Save"
    submit={(fields) => ensurePlayer(fields.name)}
    onClose={onClose}
  >
    <NameField label="Your name" defaultValue={name} hint="Others see it at the table and in the rankings." />
  </FormDialog>
);
