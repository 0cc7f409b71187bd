export const messageBoxId = (to: string): string => `message-to-${to}`;

export const focusMessageBox = (to: string): void => document.getElementById(messageBoxId(to))?.focus();
