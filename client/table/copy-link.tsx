import { CopyBox } from '../ui/copy-box.tsx';

export const CopyLink = ({ path, ...box }: { path: string; label: string; primary?: boolean }) => (
  <CopyBox {...box} text={location.origin + path} action="Copy link" />
);
