export { createIdempotentFetch, type IdempotentFetch, type KeyedResponse } from './fetch.ts'
export { deriveKey } from './key.ts'
export type { IdempotentFetchOptions, Retry } from './options.ts'
export { OutcomeUnknownError } from './outcome-unknown.ts'
