import { useState } from 'react';
import { useLocation } from 'wouter';
import { MAX_TITLE_LENGTH } from '../../../shared/classes/limits.ts';
import { useChange } from '../../net/use-change.ts';
import { AskFirst } from '../../ui/ask-first.tsx';
import { Field } from '../../ui/fields.tsx';
import { Form, type Fields } from '../../ui/form.tsx';
import { Refused } from '../../ui/states.tsx';
import { usd, whole } from '../../ui/words.ts';
import { classApi } from '../words.ts';
import type { Part } from './use-class.ts';

function Basics({ classroom: { id, name, budget, owner }, refresh }: Part) {
  const [saved, setSaved] = useState(false);
  const save = useChange(() => (setSaved(true), refresh()));
  const budgetIn = (field: Fields) => ({
    budgetUsd: Number(field('usd')),
    budgetTokens: Number(field('tokens')),
  });
  const amount = {
    type: 'number',
    min: 0,
    required: true,
    disabled: !owner,
    onChange: () => setSaved(false),
  };
  return (
    <Form
      className="card padded stack"
      onSubmit={(field) =>
        save.run('PATCH', classApi(id), { name: field('name'), ...(owner && budgetIn(field)) })
      }
    >
      <h2>Name and budget</h2>
      <Field
        label="Name"
        name="name"
        defaultValue={name}
        maxLength={MAX_TITLE_LENGTH}
        onChange={() => setSaved(false)}
        required
      />
      <div className="fields">
        <Field
          label="Budget for models, $"
          name="usd"
          step="any"
          defaultValue={budget.usd}
          hint={`${usd(budget.spentUsd)} spent.`}
          {...amount}
        />
        <Field
          label="Tokens, where no price is known"
          name="tokens"
          defaultValue={budget.tokens}
          hint={`${whole(budget.spentTokens)} used.`}
          {...amount}
        />
      </div>
      <p className="soft small">
        Bots are free. A match with a model sets aside the most that it could cost, and gives back the rest
        when it ends.
      </p>
      <Refused failure={save.failure} />
      <div className="row">
        <button className="button" aria-disabled={save.busy}>
          Save
        </button>
        <output className="soft">{saved && 'Saved.'}</output>
      </div>
    </Form>
  );
}

function Assistants({ classroom: { id, assistants }, refresh }: Part) {
  const path = `${classApi(id)}/assistants`;
  const change = useChange(refresh);
  return (
    <section className="card padded stack">
      <h2>Teaching assistants</h2>
      <p className="soft">
        They can do all that you can, except change the budget, choose assistants and delete the class.
      </p>
      {assistants.map((assistant) => (
        <p key={assistant.id} className="row spread">
          <strong>{assistant.name}</strong>
          <button
            className="button quiet"
            aria-label={`Remove ${assistant.name}`}
            onClick={() => change.run('DELETE', `${path}/${assistant.id}`)}
          >
            Remove
          </button>
        </p>
      ))}
      <Form
        key={assistants.length}
        className="inline-form"
        onSubmit={(field) => change.run('POST', path, { username: field('username') })}
      >
        <Field label="Their username on this server" name="username" autoComplete="off" required />
        <button className="button">Add</button>
      </Form>
      <Refused failure={change.failure} />
    </section>
  );
}

export function Settings(part: Part) {
  const [, navigate] = useLocation();
  const remove = useChange(() => navigate('/classes'));
  const { id, owner } = part.classroom;
  return (
    <>
      <Basics {...part} />
      {owner && (
        <>
          <Assistants {...part} />
          <div className="row asks">
            <AskFirst action="Delete the class" onConfirm={() => remove.run('DELETE', classApi(id))}>
              Its roster, transcripts, reflections and grades are deleted for good.
            </AskFirst>
          </div>
          <Refused failure={remove.failure} />
        </>
      )}
    </>
  );
}
