import type { IdempotencyError } from '@engang/core'
import { GraphQLError } from 'graphql'

/** The codes with which a resolver says that it turned the mutation away before doing anything. */
const REFUSAL_CODES = new Set<unknown>(['BAD_USER_INPUT', 'UNAUTHENTICATED', 'FORBIDDEN'])

/** It has no `originalError`, which would make a server mask it, and might quote the store. */
export function toGraphQLError({ code, detail, retryAfter }: IdempotencyError): GraphQLError {
  const extensions = { code: `IDEMPOTENCY_${code.toUpperCase().replaceAll('-', '_')}` }
  return new GraphQLError(detail, { extensions: retryAfter ? { ...extensions, retryAfter } : extensions })
}

/** Another service's error that happens to carry such a code is no refusal, so it must be a `GraphQLError`. */
export function isRefusal(error: unknown): boolean {
  return error instanceof GraphQLError && REFUSAL_CODES.has(error.extensions.code)
}
