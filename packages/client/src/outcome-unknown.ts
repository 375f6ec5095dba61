import type { Failure } from './options.ts'

/** The retries ran out, and the write may or may not have taken effect. Send it again later with `key`. */
export class OutcomeUnknownError extends Error {
  override readonly name = 'OutcomeUnknownError'
  /** Tells this error apart where two copies of the package are loaded. */
  readonly code = 'outcome-unknown'
  readonly key: string
  /** How many times the request was sent. */
  readonly attempts: number
  /** The answer to the last attempt. If it had none, `cause` says why. */
  readonly response: Response | undefined

  constructor(key: string, attempts: number, { response, error }: Failure) {
    super(
      `The request may or may not have taken effect (attempt ${attempts}: ${response?.status ?? error}). ` +
        `Send it again later with the same idempotency key, ${key}.`,
      response ? undefined : { cause: error },
    )
    this.key = key
    this.attempts = attempts
    this.response = response
  }
}
