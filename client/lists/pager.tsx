interface Props {
  labels: [back: string, on: string];
  onBack?: () => void;
  onNext?: () => void;
}

export const Pager = ({ labels, onBack, onNext }: Props) =>
  (onBack || onNext) && (
    <div className="row">
      <button className="button" aria-disabled={!onBack} onClick={onBack}>
        {labels[0]}
      </button>
      <button className="button" aria-disabled={!onNext} onClick={onNext}>
        {labels[1]}
      </button>
    </div>
  );
