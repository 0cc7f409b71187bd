import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { Link } from 'wouter';
import { useResource } from '../../net/resources.ts';
import { Segmented } from '../../ui/fields.tsx';
import { FileButton } from '../../ui/file-button.tsx';
import { saveFile } from '../../ui/save-file.ts';
import { Loaded } from '../../ui/states.tsx';
import { counted } from '../../ui/words.ts';
import { readStudyFile, STUDY_FILES } from '../study-file.ts';
import type { TabProps } from '../tab.ts';
import { DesignForm, type Format } from './design-form.tsx';
import './design.css';

function Verdict({
  study: { id, check, versions },
  draft,
  onLine,
}: TabProps & { onLine: (line: number) => void }) {
  const { mistakes, warnings, cells, design, hash } = check;
  const launched = versions.at(-1);
  return (
    <section className="card design-verdict" aria-label="Check">
      <div className="row">
        <output className={mistakes.length > 0 ? 'research-grow danger' : 'research-grow'}>
          <strong>
            {mistakes.length > 0
              ? counted(mistakes.length, 'mistake')
              : `No mistakes: ${counted(cells.length, 'cell')} of ${design?.target}`}
          </strong>{' '}
          <span className="soft small">
            {draft.failure ? 'Not saved' : draft.unsaved ? 'Saving…' : 'Saved'}
          </span>
        </output>
        {hash && hash !== launched?.hash && (
          <Link href={`/studies/${id}?tab=${launched ? 'launch' : 'try'}`} className="button primary">
            {launched ? 'Review the launch' : 'Try it'}
          </Link>
        )}
      </div>
      <ul className="stack">
        {mistakes.map(({ line, message }, index) => (
          <li key={index} className="notice">
            {line && (
              <button className="text-button" onClick={() => onLine(line)}>
                Line {line}
              </button>
            )}{' '}
            {message}
          </li>
        ))}
        {warnings.map((warning) => (
          <li key={warning} className="research-warning">
            {warning}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function DesignTab(props: TabProps) {
  const { study, draft } = props;
  const format = useResource<Format>('/api/study-schema', { revalidateOnFocus: false });
  const [view, setView] = useState<'form' | 'file'>('form');
  const box = useRef<HTMLTextAreaElement>(null);
  const gutter = useRef<HTMLDivElement>(null);
  const lines = draft.source.split('\n');
  const { mistakes } = study.check;

  function goTo(line: number) {
    flushSync(() => setView('file'));
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    box.current?.focus({ preventScroll: true });
    box.current?.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    gutter.current?.children[line - 1]?.scrollIntoView({ block: 'center' });
  }
  const importFile = async (file: File) => draft.edit((await readStudyFile(file)).replaceAll('\r\n', '\n'));

  return (
    <div className={`design shows-${view}`}>
      <div className="design-aside">
        <Verdict {...props} onLine={goTo} />
        <div className="row">
          <div className="design-switch">
            <Segmented
              label="Edit as"
              hideLabel
              value={view}
              onChange={setView}
              options={[
                ['form', 'Form'],
                ['file', 'YAML'],
              ]}
            />
          </div>
          <button className="button" aria-disabled={!draft.canUndo} onClick={draft.undo}>
            Undo
          </button>
          <FileButton accept={STUDY_FILES} onFile={importFile}>
            Import
          </FileButton>
          <button className="button" onClick={() => saveFile('study.yaml', new Blob([draft.source]))}>
            Download
          </button>
        </div>
        <div className="card design-file">
          <div ref={gutter} aria-hidden>
            {lines.map((_, index) => (
              <div
                key={index}
                className={mistakes.some(({ line }) => line === index + 1) ? 'faulty' : undefined}
              >
                {index + 1}
              </div>
            ))}
          </div>
          <textarea
            ref={box}
            aria-label="The study file, in YAML"
            wrap="off"
            spellCheck={false}
            autoCapitalize="off"
            rows={lines.length + 1}
            value={draft.source}
            onChange={({ target }) => draft.edit(target.value)}
          />
        </div>
      </div>
      <div className="design-form">
        <Loaded resource={format}>
          {(data) => <DesignForm {...data} draft={draft} mistakes={mistakes} />}
        </Loaded>
      </div>
    </div>
  );
}
