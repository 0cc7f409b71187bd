import '@fontsource-variable/bricolage-grotesque/wght.css';
import '../shared/tokens.css';
import './ui/base.css';
import './ui/controls.css';
import './ui/marks.css';
import './ui/panels.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './shell/app.tsx';

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
