import '@fontsource-variable/bricolage-grotesque/wght.css';
import '../shared/tokens.css';
import './ui/base.css';
import './ui/controls.css';
import './ui/marks.css';
import './ui/panels.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './shell/app.tsx';

const FONT_WAIT_MS = 1000;

const root = document.getElementById('root') as HTMLElement;

// The page is drawn unseen until its font has come, which would otherwise move the words.
const show = () => (root.style.opacity = '');
root.style.opacity = '0';
document.fonts.load(`1em ${getComputedStyle(root).fontFamily}`).then(show, show);
setTimeout(show, FONT_WAIT_MS);

createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
