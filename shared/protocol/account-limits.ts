// Apart from the schemas, so that the browser can use them without loading zod.
export const USERNAME_LENGTH = { min: 3, max: 30 };
export const PASSWORD_LENGTH = { min: 8, max: 128 };
