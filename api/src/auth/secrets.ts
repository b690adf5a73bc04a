import { createHash, randomBytes } from 'node:crypto';

const SECRET_BYTES = 32;

export function newSecret(): string {
  return randomBytes(SECRET_BYTES).toString('base64url');
}

/** Only hashes are stored, so a copy of the database holds no working cookie or link. */
export function hashSecret(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}
