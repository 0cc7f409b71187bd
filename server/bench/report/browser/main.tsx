// The build bundles this folder into the script and the style sheet that go inside every report.
import { createRoot } from 'react-dom/client';
import '../../../../shared/tokens.css';
import '../../../../shared/charts/means-chart.css';
import '../../../../shared/charts/rank-chart.css';
import type { ReportData } from './data.ts';
import { TranscriptList } from './transcript-list.tsx';
import './report.css';
import './transcripts.css';

const byId = (id: string) => document.getElementById(id) as HTMLElement;

createRoot(byId('browser')).render(
  <TranscriptList {...(JSON.parse(byId('data').textContent) as ReportData)} />,
);
