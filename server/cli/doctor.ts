import { counted } from '../bench/format.ts';
import { diagnose, type DoctorOptions } from '../doctor/doctor.ts';

export async function doctor(options: DoctorOptions): Promise<void> {
  let failures = 0;
  for await (const { verdict, subject, text } of diagnose(options)) {
    console.log(`${verdict.padEnd(4)}  ${subject.padEnd(13)}  ${text}`);
    if (verdict === 'FAIL') failures++;
  }
  console.log(failures > 0 ? `\n${counted(failures, 'thing')} to mend.` : '\nNothing to mend.');
  if (failures > 0) process.exitCode = 1;
}
