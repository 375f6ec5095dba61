import type { Recover, UseOptions } from '../options.ts'
import type { ReplyInit } from '../record/reply.ts'
import type { Body } from './body.ts'
import type { Sender } from './webhook.ts'

type MaybePromise<T> = T | Promise<T>

/** The options of every HTTP binding. `Request` is the framework's own request or context. */
export interface BindingOptions<Request> extends UseOptions {
  /** The client that a key belongs to: a function of the request, or a constant for a single-client API. */
  readonly scope: string | ((request: Request) => MaybePromise<string | number | bigint | null | undefined>)
  /** Refuses a covered request that has no key. Default: false. */
  readonly required?: boolean | undefined
  /** The methods that are covered. Default: POST, PUT, PATCH and DELETE. */
  readonly methods?: readonly string[] | undefined
  /** The request header with the key. Default: `Idempotency-Key`. */
  readonly header?: string | undefined
  /** The response header that marks a replay. Default: `Idempotency-Replayed`. */
  readonly replayHeader?: string | undefined
  /** What a key must match. Default: 16 to 128 characters of `A-Z a-z 0-9 . _ -`. */
  readonly keyPattern?: RegExp | undefined
  /** Takes the key from somewhere other than the header. `undefined` or `null` means that there is none. */
  readonly key?: ((request: Request) => MaybePromise<string | null | undefined>) | undefined
  /** Gives the value to compare in place of the body, which Engang then does not read. */
  readonly fingerprint?: ((request: Request) => unknown) | undefined
  /** Says whether an answer is a refusal, which frees the key. `undefined` leaves it to the default. */
  readonly releaseStatus?:
    | ((status: number, header: (name: string) => string | undefined) => boolean | undefined)
    | undefined
  /** Says whether a header, in lower case, is replayed. `undefined` leaves it to the default: all but cookies. */
  readonly replayHeaders?: ((name: string) => boolean | undefined) | undefined
  /** The most that Engang reads of a request body. Default: 32 MiB. */
  readonly maxRequestBytes?: number | undefined
  /** The largest response that is kept. Default: 8 MiB. */
  readonly maxResponseBytes?: number | undefined
  /** Up to 64 KiB of plain data for `recover`, stored with the claim, or a function of the request that gives it. */
  readonly meta?: ((request: Request) => unknown) | object | string | number | boolean | null | undefined
  /** Settles an in-doubt key when the next request arrives. Default: the key stays in doubt. */
  readonly recover?: Recover<ReplyInit, { readonly request: Request }> | undefined
  /** Set by `webhook()`. */
  readonly sender?: Sender | undefined
}

/** How a binding describes its framework's request. */
export interface Binding<Request> {
  method(request: Request): string
  /** The path and query as the client sent them, before any router cut them. */
  url(request: Request): string
  /** `name` is in lower case. */
  header(request: Request, name: string): string | undefined
  /** The body, left readable for the handler. Rejects with `payload-too-large` rather than read past `maxBytes`. */
  body(request: Request, maxBytes: number): MaybePromise<Body>
  /** Whether the head alone shows that there is no body, so that a GET need not be covered for `verify`'s sake. */
  hasNoBody?(request: Request): boolean
  /** Whether this is the framework's own HTTP error, which the application threw on purpose. */
  isDeliberate(error: unknown): boolean
  /** Keeps a background write alive, on a host that freezes the process after a response. */
  readonly waitUntil?: (write: Promise<unknown>) => void
}
