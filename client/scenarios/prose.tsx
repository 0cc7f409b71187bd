import { lazy, Suspense } from 'react';

const Markdown = lazy(() => import('./markdown.tsx'));

/** Text with none of these reads the same as Markdown, so most tables never load the renderer. */
const MARKUP = /[*_`#>[|~\\<]|&\w+;| {2}\n|^\s*(?:[-+=]|\d+[.)]\s)/m;

/** A brief's Markdown. Each paragraph runs in the direction of its own script. */
export function Prose({ text, lang }: { text: string; lang: string | undefined }) {
  const plain = text.split(/\n\s*\n/).map((paragraph, index) => (
    <p key={index} dir="auto">
      {paragraph}
    </p>
  ));
  return (
    <div className="story" lang={lang}>
      {MARKUP.test(text) ? (
        <Suspense fallback={plain}>
          <Markdown text={text} />
        </Suspense>
      ) : (
        plain
      )}
    </div>
  );
}
