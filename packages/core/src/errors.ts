/** Every refusal that Engang makes itself: its HTTP status, and what the caller should do next. */
const REFUSALS = {
  'key-missing': [400, 'This request needs an idempotency key.'],
  'key-invalid': [400, 'The idempotency key must be a non-empty string.'],
  'payload-too-deep': [400, 'The payload is nested more than 256 levels deep, or is circular. Flatten it.'],
  'signature-invalid': [
    400,
    'The signature of this delivery could not be verified. Check the signing secret.',
  ],
  'scope-missing': [
    401,
    'An idempotency key belongs to one client, and `scope` named none. Authenticate, then send the request again. ' +
      'On the server, authentication must run before Engang, and `scope` must give a non-empty string or an integer.',
  ],
  'in-progress': [
    409,
    'The first request with this key is still running. Wait, then retry with the same key.',
  ],
  'result-not-kept': [
    410,
    'The operation ran, but its result was too large or could not be stored. Look it up; do not repeat it.',
  ],
  'payload-too-large': [413, 'The request body is too large. Send a smaller one.'],
  mismatch: [422, 'This key was first used for a different request. Use a new key for a new operation.'],
  'in-doubt': [
    500,
    'An earlier attempt with this key did not finish, and may or may not have taken effect. ' +
      'Find out which before you repeat it with a new key.',
  ],
  'store-unavailable': [
    503,
    'The idempotency store is unavailable, and nothing ran. Retry with the same key.',
  ],
} as const

/** The stable name of a refusal. */
export type ErrorCode = keyof typeof REFUSALS

interface Particulars {
  readonly detail?: string
  readonly cause?: unknown
  readonly originalStatus?: number | undefined
}

const BRAND = Symbol.for('engang.error')

/** A refusal by Engang. Tell refusals apart by `code`. */
export class IdempotencyError extends Error {
  override readonly name = 'IdempotencyError'
  readonly code: ErrorCode
  /** What the caller should do next. Unlike `message`, it never quotes the cause, so a client may see it. */
  readonly detail: string
  /** The HTTP status that stands for `code`. */
  readonly status: number
  /** Whole seconds to wait. Set only where the same call may succeed later. */
  readonly retryAfter: number | undefined
  /** With `result-not-kept` in an HTTP binding: the status of the first response. */
  readonly originalStatus: number | undefined

  constructor(code: ErrorCode, { detail = REFUSALS[code][1], cause, originalStatus }: Particulars = {}) {
    super(
      cause instanceof Error ? `${detail} Cause: ${cause.message}` : detail,
      cause ? { cause } : undefined,
    )
    this.code = code
    this.detail = detail
    this.status = REFUSALS[code][0]
    this.retryAfter = code === 'in-progress' || code === 'store-unavailable' ? 1 : undefined
    this.originalStatus = originalStatus
  }

  get [BRAND](): true {
    return true
  }

  /** `instanceof` holds across two copies of this package, such as its ESM and CJS builds. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return typeof value === 'object' && value !== null && BRAND in value
  }
}
