// npm runs this to pack the project, and to install it from a git URL. `npm ci` runs it too, and needs no build.
import { execFileSync } from 'node:child_process';

if (process.env.npm_command !== 'ci')
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], { stdio: 'inherit' });
