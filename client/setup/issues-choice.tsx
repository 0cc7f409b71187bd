import { Segmented } from '../ui/fields.tsx';

export const IssuesChoice = ({
  withTerms,
  onChange,
}: {
  withTerms: boolean;
  onChange: (withTerms: boolean) => void;
}) => (
  <Segmented
    label="Bargain over"
    value={withTerms ? 'terms' : 'price'}
    onChange={(next) => onChange(next === 'terms')}
    options={[
      ['price', 'Price only'],
      ['terms', 'Price and terms'],
    ]}
  />
);
