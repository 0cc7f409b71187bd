import { useId, useState } from 'react';
import type { Question, Value } from '../../shared/protocol/participation.ts';

interface Props {
  question: Question;
  value: Value;
  fault: string | null | undefined;
  onChange: (value: Value) => void;
  /** When the answer is given: at once for a choice, and on leaving a box. */
  onSettle: (value: Value) => unknown;
}

const NUMBER = /^-?(\d{1,3}(,\d{3})+|\d+)(\.\d+)?$/;

/** Anything else stays text, which is then refused: "1,5" could be meant in two ways. */
function readNumber(typed: string): Value {
  const bare = typed.trim().replace(/^[$£€]\s*/, '');
  return NUMBER.test(bare) ? Number(bare.replaceAll(',', '')) : bare || null;
}

export function QuestionField({ question, value, fault, onChange, onSettle }: Props) {
  const id = useId();
  const [typed, setTyped] = useState(String(value ?? ''));
  const label = (
    <>
      {question.text} {question.optional && <span className="soft small">(optional)</span>}
    </>
  );
  const complaint = (
    <p id={`${id}-fault`} className="danger small" hidden={!fault}>
      {fault}
    </p>
  );

  if (question.kind === 'number' || question.kind === 'text') {
    const box = {
      id,
      className: 'input',
      value: typed,
      'aria-invalid': fault ? true : undefined,
      'aria-describedby': `${id}-fault`,
      onBlur: () => onSettle(value),
      onChange({ target }: { target: { value: string } }) {
        setTyped(target.value);
        onChange(question.kind === 'number' ? readNumber(target.value) : target.value.trim() || null);
      },
    };
    return (
      <div className="card study-question">
        <label htmlFor={id}>{label}</label>
        {question.kind === 'text' ? (
          <textarea {...box} rows={3} maxLength={question.maxLength} />
        ) : (
          // A phone's decimal keypad has no minus sign.
          <input {...box} inputMode={(question.min ?? -1) >= 0 ? 'decimal' : 'text'} autoComplete="off" />
        )}
        {complaint}
      </div>
    );
  }

  const radio = (option: string | number, name?: string) => (
    <label key={option}>
      <input
        type="radio"
        name={id}
        aria-label={name}
        checked={value === option}
        onChange={() => {
          onChange(option);
          onSettle(option);
        }}
      />
      {option}
    </label>
  );
  const scale = question.kind === 'likert' && question;
  const ends: Record<number, string> = scale
    ? { 1: `1, ${scale.low}`, [scale.points]: `${scale.points}, ${scale.high}` }
    : {};
  return (
    <fieldset className="card study-question" aria-describedby={`${id}-fault`}>
      <legend>{label}</legend>
      {question.kind === 'choice' ? (
        <div className="study-options">{question.options.map((option) => radio(option))}</div>
      ) : (
        <div>
          <div className="study-scale">
            {Array.from({ length: question.points }, (_, index) => radio(index + 1, ends[index + 1]))}
          </div>
          <p className="study-ends soft small" aria-hidden>
            <span>{question.low}</span>
            <span>{question.high}</span>
          </p>
        </div>
      )}
      {complaint}
    </fieldset>
  );
}
