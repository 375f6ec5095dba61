import type { Attempt, Once } from '@engang/core'
import type { BindingOptions } from '@engang/core/http'

/** The glue between the suite and one framework. `App` is whatever serves a request there. */
export interface Binding<Request, App> {
  /** Reads a header, named in lower case, from the request that `scope` is given. */
  header(request: Request, name: string): string | null | undefined
  /**
   * Builds an application that takes every method and path through, in this order:
   * 1. something that copies the request's `X-Request-Id`, if it has one, to the response;
   * 2. if `site.parsed`, the framework's usual JSON and URL-encoded parsers, taking at least 1 MB;
   * 3. `idempotency(site.once, options)` for each of `site.mounts`;
   * 4. a handler that awaits `site.handle`, leaves a rejection to the framework, and sends the reply.
   */
  mount(site: Site<Request>): App | Promise<App>
}

/** One application that a case asks for. */
export interface Site<Request> {
  readonly once: Once
  readonly mounts: readonly BindingOptions<Request>[]
  /** Also told by the path, `/parsed/…` or `/raw/…`, for frameworks that choose a parser by route. */
  readonly parsed: boolean
  handle(call: Call): Promise<Reply>
}

/** What the handler has of its request. */
export interface Call {
  /** The binding's `getAttempt(request)`. */
  readonly attempt: Attempt
  /** Reads the body's bytes as a handler would. Called only when no parser has taken them. */
  bytes(): Promise<Uint8Array>
}

interface Head {
  readonly status: number
  readonly headers: Readonly<Record<string, string>>
}

/** An answer, for the glue to give with the framework's own calls. */
export type Reply =
  | (Head & { readonly kind: 'json'; readonly value: unknown })
  /** A `null` body is no body at all. */
  | (Head & { readonly kind: 'bytes'; readonly body: Uint8Array | null })
  /** Sent chunk by chunk, with back-pressure. If `chunks` throws, the response fails. */
  | (Head & { readonly kind: 'stream'; readonly chunks: AsyncIterable<Uint8Array> })
  /** With any 3xx status. */
  | { readonly kind: 'redirect'; readonly location: string }
  /** Throw the framework's own 404 error: `ctx.throw(404)`, `notFound()`. */
  | { readonly kind: 'not-found' }
