import { useState } from 'react';
import { Link } from 'wouter';
import type { Assignment, Desk } from '../../../shared/protocol/classes.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { TimeLeft } from '../stage.tsx';
import { spacedCode } from '../words.ts';

export function Banner({
  desk,
  assignment,
  onLeave,
}: {
  desk: Desk;
  assignment?: Assignment;
  onLeave?: () => void;
}) {
  const [showsCode, setShowsCode] = useState(false);
  return (
    <section className="class-banner" aria-label="Your class">
      <div className="class-strip">
        {onLeave && (
          <button className="text-button" onClick={onLeave}>
            Back
          </button>
        )}
        <strong className="clip">{assignment?.title ?? <Link href="/">Counteroffer</Link>}</strong>
        {assignment && <TimeLeft {...assignment} />}
        <button className="text-button" onClick={() => setShowsCode(true)}>
          Seat code
        </button>
      </div>
      <output>
        {desk.notice && (
          <p className="class-notice" dir="auto">
            <strong>Instructor:</strong> {desk.notice}
          </p>
        )}
      </output>
      {showsCode && (
        <Dialog title="Your seat code" onClose={() => setShowsCode(false)}>
          <div className="stack">
            <p className="class-code">{spacedCode(desk.seatCode)}</p>
            <p>
              To change device, open the class there, choose “I joined on another device” and type this. It
              works once.
            </p>
            <p className="soft">Keep it to yourself: whoever has it can take your seat.</p>
          </div>
        </Dialog>
      )}
    </section>
  );
}
