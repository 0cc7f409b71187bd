import type { ReactNode } from 'react';
import { PASSWORD_LENGTH } from '../../shared/protocol/account-limits.ts';
import { MAX_NAME_LENGTH } from '../../shared/protocol/limits.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { useAction } from '../net/use-action.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Field, type InputProps } from '../ui/fields.tsx';
import { Form as PlainForm } from '../ui/form.tsx';
import { Refused } from '../ui/states.tsx';

interface FormProps {
  action: string;
  risky?: boolean;
  /** Takes the fields by name. A refusal is shown above the button. */
  submit: (fields: Record<string, string>) => Promise<unknown>;
  onDone?: () => void;
  children: ReactNode;
}

/** A form with its one button, which shows the server's refusal. */
export function Form({ action, risky, submit, onDone, children }: FormProps) {
  const { run, busy, failure } = useAction(async (form: HTMLFormElement) => {
    const answer = await submit(Object.fromEntries(new FormData(form)) as Record<string, string>);
    return isRefusal(answer) ? answer : onDone?.();
  });
  // The API names the field at fault, which the sentence that follows does too.
  const message = failure?.message.replace(/^\w+: /, '') ?? '';
  return (
    <PlainForm onSubmit={(_, form) => run(form)}>
      {children}
      <Refused failure={failure && { ...failure, message }} />
      <button className={risky ? 'button risky' : 'button primary'} aria-disabled={busy}>
        {action}
      </button>
    </PlainForm>
  );
}

/** A form that closes once it has been taken. */
export const FormDialog = ({
  title,
  onClose,
  ...form
}: FormProps & { title: string; onClose: () => void }) => (
  <Dialog title={title} onClose={onClose}>
    <Form onDone={onClose} {...form} />
  </Dialog>
);

export const NameField = (props: InputProps) => (
  <Field required name="name" maxLength={MAX_NAME_LENGTH} autoComplete="off" {...props} />
);

export const UsernameField = (props: Partial<InputProps>) => (
  <Field
    required
    label="Username"
    name="username"
    autoComplete="username"
    autoCapitalize="none"
    spellCheck={false}
    {...props}
  />
);

export const PasswordField = (props: Partial<InputProps>) => (
  <Field
    required
    label="Password"
    name="password"
    type="password"
    autoComplete="current-password"
    {...props}
  />
);

export const NewPasswordField = ({ label }: { label: string }) => (
  <PasswordField
    label={label}
    autoComplete="new-password"
    minLength={PASSWORD_LENGTH.min}
    hint={`At least ${PASSWORD_LENGTH.min} characters. This server sends no mail, so only whoever runs it can reset it.`}
  />
);
