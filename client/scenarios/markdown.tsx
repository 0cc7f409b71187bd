import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import './markdown.css';

const PLUGINS = [remarkGfm];

// A brief stands under the page's own headings, so its own take no level.
const Heading: Components['h1'] = ({ children }) => (
  <p className="story-heading" dir="auto">
    {children}
  </p>
);

/** The renderer shows HTML as text. A picture would load from outside, so it gives only its description. */
const COMPONENTS: Components = {
  ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((level) => [`h${level}`, Heading])),
  img: ({ alt }) => alt,
  input: ({ checked }) => (checked ? '☑' : '☐'),
  a: ({ href = '', children }) =>
    /^https?:\/\//i.test(href) ? (
      <a href={href} target="_blank" rel="noopener noreferrer nofollow">
        {children}
      </a>
    ) : (
      children
    ),
  p: ({ children }) => <p dir="auto">{children}</p>,
  ul: ({ children }) => <ul dir="auto">{children}</ul>,
  ol: ({ children, start }) => (
    <ol dir="auto" start={start}>
      {children}
    </ol>
  ),
  table: ({ children }) => <table dir="auto">{children}</table>,
};

export default function Markdown({ text }: { text: string }) {
  return (
    <ReactMarkdown remarkPlugins={PLUGINS} components={COMPONENTS}>
      {text}
    </ReactMarkdown>
  );
}
