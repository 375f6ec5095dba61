/** Why an attempt settled nothing: the answer that it got, or else the network error or time-out. */
export interface Failure {
  readonly response?: Response
  readonly error?: unknown
}

/** An attempt that is about to be repeated. */
export interface Retry extends Failure {
  readonly key: string
  /** The number of the attempt that failed, from 1. */
  readonly attempt: number
  /** The wait before the next one. */
  readonly delayMs: number
}

export interface IdempotentFetchOptions {
  /** Sends each attempt. Default: the global `fetch`. */
  readonly fetch?: typeof fetch | undefined
  /** How many times a write is sent again. Default: 8. */
  readonly retries?: number | undefined
  /** How long one attempt may take, its response body included. Default: 30,000. */
  readonly timeoutMs?: number | undefined
  /** The first back-off. It doubles with each retry, and jitter takes up to half off. Default: 250. */
  readonly baseDelayMs?: number | undefined
  /** The longest back-off. Default: 10,000. */
  readonly maxDelayMs?: number | undefined
  /** The longest `Retry-After` that is waited out. A longer one ends the retries. Default: 60,000. */
  readonly maxRetryAfterMs?: number | undefined
  /** The request header with the key. Default: `Idempotency-Key`. */
  readonly header?: string | undefined
  /** The response header that marks a replay. Default: `Idempotency-Replayed`. */
  readonly replayHeader?: string | undefined
  /** Hears of each retry before its wait. To stop the retries, abort the request's signal. */
  readonly onRetry?: ((retry: Retry) => void) | undefined
}

export type Settings = {
  readonly [Name in keyof IdempotentFetchOptions]-?: NonNullable<IdempotentFetchOptions[Name]>
}

type Rule = readonly [expected: string, test: (value: unknown) => boolean]

const A_FUNCTION: Rule = ['a function', (value) => typeof value === 'function']
const A_HEADER_NAME: Rule = ['a header name', (value) => typeof value === 'string' && /^[\w-]+$/.test(value)]
const NOT_NEGATIVE: Rule = ['0 or more', (value) => typeof value === 'number' && value >= 0]

const RULES: Record<string, Rule> = {
  fetch: A_FUNCTION,
  retries: NOT_NEGATIVE,
  timeoutMs: ['a positive number', (value) => typeof value === 'number' && value > 0],
  baseDelayMs: NOT_NEGATIVE,
  maxDelayMs: NOT_NEGATIVE,
  maxRetryAfterMs: NOT_NEGATIVE,
  header: A_HEADER_NAME,
  replayHeader: A_HEADER_NAME,
  onRetry: A_FUNCTION,
} satisfies Record<keyof Settings, Rule>

const DEFAULTS: Omit<Settings, 'fetch'> = {
  retries: 8,
  timeoutMs: 30_000,
  baseDelayMs: 250,
  maxDelayMs: 10_000,
  maxRetryAfterMs: 60_000,
  header: 'Idempotency-Key',
  replayHeader: 'Idempotency-Replayed',
  onRetry: () => {},
}

/** The options with their defaults. Throws on a bad or misspelt one. */
export function settingsOf(options: IdempotentFetchOptions): Settings {
  const given = Object.entries(options).filter(([, value]) => value !== undefined)
  for (const [name, value] of given) {
    const rule = RULES[name]
    if (!rule) throw new TypeError(`Engang: \`${name}\` is not one of ${Object.keys(RULES).join(', ')}.`)
    if (!rule[1](value)) throw new TypeError(`Engang: \`${name}\` must be ${rule[0]}.`)
  }
  // The global is read now, so that the result may take its place without calling itself.
  return { ...DEFAULTS, fetch, ...Object.fromEntries(given) }
}
