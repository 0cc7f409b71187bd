const OWN = /^own\/([a-z0-9]+)(?:@([1-9]\d{0,5}))?$/;

/** The task id of an organiser's scenario: of one version, or of whichever is the latest. */
export const ownTaskId = (id: string, version?: number): string => `own/${id}${version ? `@${version}` : ''}`;

export function readOwnTaskId(taskId: string): { id: string; version?: number } | undefined {
  const [, id, version] = OWN.exec(taskId) ?? [];
  return id ? { id, version: version ? Number(version) : undefined } : undefined;
}
