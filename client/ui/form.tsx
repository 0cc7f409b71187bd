import type { ComponentProps } from 'react';

/** Gives the text of one of a form's fields, by its name. */
export type Fields = (name: string) => string;

interface Props extends Omit<ComponentProps<'form'>, 'onSubmit'> {
  onSubmit: (fields: Fields, form: HTMLFormElement) => unknown;
}

/** A form that stays on the page, and hands over its fields. */
export const Form = ({ onSubmit, className = 'stack', ...form }: Props) => (
  <form
    {...form}
    className={className}
    onSubmit={(event) => {
      event.preventDefault();
      const data = new FormData(event.currentTarget);
      void onSubmit((name) => String(data.get(name) ?? ''), event.currentTarget);
    }}
  />
);
