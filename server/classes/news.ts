import type { Services } from '../services.ts';

// One student's doings never make the whole class fetch its desk again.

export const tellStaff = ({ feeds }: Services, classId: string): void =>
  feeds.changed(`class-staff:${classId}`);

export function tellStudent(services: Services, classId: string, studentId: string): void {
  services.feeds.changed(`class-student:${studentId}`);
  tellStaff(services, classId);
}

export function tellAll(services: Services, classId: string): void {
  services.feeds.changed(`class:${classId}`);
  tellStaff(services, classId);
}
