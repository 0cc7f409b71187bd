import { USERNAME_LENGTH } from '../../shared/protocol/account-limits.ts';
import type { Player } from '../../shared/protocol/api.ts';
import { NameField, NewPasswordField, UsernameField } from './form.tsx';
import { useAccount } from './use-account.ts';

export function SignUpFields({ guest }: { guest: Player | null }) {
  const name = useAccount(guest).data?.name ?? guest?.name;
  return (
    <>
      <NameField
        label="Your name"
        defaultValue={name}
        hint="Others see it at the table and in the rankings."
      />
      <UsernameField
        minLength={USERNAME_LENGTH.min}
        maxLength={USERNAME_LENGTH.max}
        hint="For signing in. Only admins see it."
      />
      <NewPasswordField label="Password" />
    </>
  );
}
