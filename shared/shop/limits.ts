// Apart from the schemas, so that the browser can use them without loading zod.

/** The `task` of every shopping trip's match. */
export const SHOP_TASK = 'shop';
export const BUYER_SEAT = 'b1';
export const DEFAULT_AGENTS = { buyer: 'bot:linear', seller: 'bot:conceder' };
export const MAX_GOAL_LENGTH = 300;
export const MAX_QUANTITY = 100_000;
export const UPLOAD_LIMITS = { bytes: 2 * 2 ** 20, rows: 10_000 };

export const DEFAULT_MAX_ORDER_USD = 10_000;
