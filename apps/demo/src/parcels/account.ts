/** Stands in for authentication: any bearer token is the name of an account. */
export function accountOf(authorization: string | null | undefined): string | undefined {
  return authorization?.match(/^Bearer ([\w-]{1,64})$/)?.[1]
}

export const UNAUTHORIZED = { error: 'Send `Authorization: Bearer <any account name>`.' }
