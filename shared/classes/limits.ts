// Apart from the schemas, so that the browser can use them without loading zod.
export const MAX_STUDENTS = 1000;
export const MAX_EXERCISES = 200;
export const MAX_ASSISTANTS = 30;
export const MAX_TITLE_LENGTH = 80;
export const MAX_STUDENT_NAME_LENGTH = 100;
export const MAX_NOTICE_LENGTH = 300;
export const MAX_REFLECTION_LENGTH = 4000;
export const MAX_MINUTES = 240;
export const MAX_TRIES = 10;
export const CLASS_CODE_LENGTH = 6;
export const REHEARSAL_TABLES = 30;

export const HEARTBEAT_MS = 5000;
export const OFFLINE_AFTER_MS = 20_000;
/** Someone seen this recently is in the room, though their phone may be asleep. */
export const PRESENT_MS = 5 * 60_000;
export const STUCK_AFTER_MS = 90_000;
/** How long a table waits for a silent device before a bot stands in. */
export const STAND_IN_AFTER_MS = 60_000;
/** How long a latecomer waits for another before getting a bot. */
export const LATE_WAIT_MS = 30_000;
