export const reviewPath = (matchId: string): string => `/match/${encodeURIComponent(matchId)}/review`;

export const drillPath = (id: string): string => `/learn?drill=${encodeURIComponent(id)}`;
