import { IdempotencyError } from '../errors.ts'
import {
  A_BOOLEAN,
  A_FUNCTION,
  ANYTHING,
  checkOptions,
  POSITIVE,
  type Rule,
  STRINGS,
  USE_RULES,
  type UseOptions,
} from '../options.ts'
import type { Kind } from '../record/identity.ts'
import type { Reply, ReplyHeaders } from '../record/reply.ts'
import type { BindingOptions } from './binding.ts'

const A_HEADER_NAME: Rule = ['a header name', (value) => typeof value === 'string' && /^[\w-]+$/.test(value)]

const OPTION_RULES = {
  ...USE_RULES,
  scope: ANYTHING,
  required: A_BOOLEAN,
  methods: STRINGS,
  header: A_HEADER_NAME,
  replayHeader: A_HEADER_NAME,
  keyPattern: ['a regular expression', (value) => value instanceof RegExp],
  key: A_FUNCTION,
  fingerprint: A_FUNCTION,
  releaseStatus: A_FUNCTION,
  replayHeaders: A_FUNCTION,
  maxRequestBytes: POSITIVE,
  maxResponseBytes: POSITIVE,
  sender: ANYTHING,
} satisfies Record<keyof BindingOptions<unknown>, Rule>

const MIB = 1024 * 1024
const METHODS = ['POST', 'PUT', 'PATCH', 'DELETE']
const KEY_PATTERN = /^[\w.-]{16,128}$/
/** Statuses that say that the request was turned away before it did anything. */
const REFUSALS = new Set([400, 401, 403, 404, 405, 406, 413, 415, 422, 428])
/** Headers about one connection or one moment. The server makes them anew for a replay. */
const TRANSIENT_HEADERS = new Set([
  'connection',
  'content-length',
  'date',
  'keep-alive',
  'trailer',
  'transfer-encoding',
])

/** A binding's options, checked and with their defaults, as the rules of the HTTP contract. */
export class Rules<Request = never> {
  readonly options: BindingOptions<Request> & UseOptions
  readonly kind: Kind
  readonly methods: ReadonlySet<string>
  readonly header: string
  readonly replayHeader: string
  readonly maxRequestBytes: number
  readonly maxResponseBytes: number

  constructor(options: BindingOptions<Request>) {
    const scope = options?.scope
    if (typeof scope !== 'function' && (typeof scope !== 'string' || scope === '')) {
      throw new TypeError(
        'Engang: `scope` is required, so that no client is given the response of another. Pass a function that ' +
          'names the client, as in { scope: (req) => req.user.id }, or a constant string if there is only one.',
      )
    }
    checkOptions(options, OPTION_RULES)
    this.options = options
    this.kind = options.sender ? 'webhook' : 'http'
    this.methods = new Set((options.methods ?? METHODS).map((method) => method.toUpperCase()))
    this.header = (options.header ?? 'Idempotency-Key').toLowerCase()
    this.replayHeader = (options.replayHeader ?? 'Idempotency-Replayed').toLowerCase()
    this.maxRequestBytes = options.maxRequestBytes ?? 32 * MIB
    this.maxResponseBytes = options.maxResponseBytes ?? 8 * MIB
  }

  /** The key that a client sent, without the quotes of the IETF draft's form. Undefined if it may have none. */
  parseKey(given: string | null | undefined): string | undefined {
    const { required, keyPattern = KEY_PATTERN, header = 'Idempotency-Key', key: hook } = this.options
    const missing = given === undefined || given === null
    if (missing && !required) return undefined
    const key =
      typeof given === 'string' && given.startsWith('"') && given.endsWith('"') ? given.slice(1, -1) : given
    // Unlike `test`, `search` keeps no state in a pattern with the g flag.
    if (typeof key === 'string' && key !== '' && key.search(keyPattern) !== -1) return key

    const where = hook ? 'an idempotency key' : `one ${header} header`
    const rule =
      keyPattern === KEY_PATTERN ? 'of 16 to 128 characters of A-Z a-z 0-9 . _ -' : `matching ${keyPattern}`
    throw new IdempotencyError(missing ? 'key-missing' : 'key-invalid', {
      detail: `Send ${where} ${rule}, new for each operation and the same for its retries.`,
    })
  }

  /** Whether an answer says that nothing happened. A hook that throws has not said so. */
  isRefusal(status: number, headers: ReplyHeaders): boolean {
    try {
      const verdict = this.options.releaseStatus?.(status, (name) => headers[name.toLowerCase()]?.toString())
      return verdict ?? (REFUSALS.has(status) || (status === 429 && 'retry-after' in headers))
    } catch {
      return false
    }
  }

  /** Whether an answer is the operation's result. After any other, its effect may or may not have happened. */
  isResult(status: number, headers: ReplyHeaders): boolean {
    if (this.kind === 'webhook') return status >= 200 && status < 300
    return status < 500 && status !== 408 && (status !== 429 || 'retry-after' in headers)
  }

  /** The part of a response that is stored. A webhook's sender needs only the status. */
  toKeep({ status, headers, body }: Reply): Reply {
    if (this.kind === 'webhook') return { status, headers: {}, body: Buffer.alloc(0) }
    const kept: ReplyHeaders = {}
    for (const name in headers) if (this.#replays(name)) kept[name] = headers[name] as ReplyHeaders[string]
    return { status, headers: kept, body }
  }

  #replays(name: string): boolean {
    if (TRANSIENT_HEADERS.has(name)) return false
    // The stored bytes cannot be read without it.
    if (name === 'content-encoding') return true
    try {
      // Next.js repeats a response's cookies in `x-middleware-set-cookie`.
      return this.options.replayHeaders?.(name) ?? !name.endsWith('set-cookie')
    } catch {
      return false
    }
  }
}
