import type { IncomingMessage, OutgoingHttpHeaders } from 'node:http'
import type { Once, OnceEvent } from '@engang/core'
import type { Link } from './link.ts'
import { type Answer, type Outgoing, open, read } from './wire.ts'

/** The header that takes a request to its case's application. The path cannot, since it is fingerprinted. */
export const SITE_HEADER = 'x-conformance-site'

/** The key that a request carries unless it says otherwise. */
export const KEY = 'parcel-0123456789abcdef'

/** The scope of a request unless it says otherwise. */
export const CLIENT = 'acme'

/** How a request differs from a keyed JSON `POST /parcels`. */
export interface Draft extends Partial<Outgoing> {
  readonly path?: string
  /** `null` sends none. */
  readonly key?: string | null
  /** Sent as `X-Client`, which is the scope. `null` sends none. */
  readonly client?: string | null
  /** The `Content-Type`. `null` sends none. */
  readonly type?: string | null
}

/** A case that fails leaves requests unawaited, and their rejections must not end the server's process. */
function abandonable<T>(request: Promise<T>): Promise<T> {
  request.catch(() => undefined)
  return request
}

/** Completes a draft and sends it to one site. */
export function openDraft(url: string, site: string, draft: Draft): Promise<IncomingMessage> {
  const { method = 'POST', path = '/parcels', key = KEY, client = CLIENT, type = 'application/json' } = draft
  const headers: OutgoingHttpHeaders = {
    [SITE_HEADER]: site,
    ...(key !== null && { 'idempotency-key': key }),
    ...(client !== null && { 'x-client': client }),
    ...(type !== null && { 'content-type': type }),
    ...draft.headers,
  }
  const body = draft.body ?? (['GET', 'HEAD', 'OPTIONS'].includes(method) ? '' : '{"weight":2}')
  return abandonable(open(url + path, { method, headers, body, signal: draft.signal }))
}

/** One mounted application, as a case sees it. It has its own engine and link, as a process would. */
export class Server {
  /** How many times the handler has started. */
  runs = 0

  constructor(
    readonly once: Once,
    readonly link: Link,
    /** What `onEvent` was told. */
    readonly events: readonly OnceEvent[],
    /** Sends a request and resolves at the response's head. */
    readonly open: (draft: Draft) => Promise<IncomingMessage>,
  ) {}

  /** Sends a request and reads its response. */
  send(draft: Draft = {}): Promise<Answer> {
    return abandonable(this.open(draft).then(read))
  }

  /** Sends a request, and returns a function that hangs up on it. */
  abandon(draft: Draft = {}): () => Promise<void> {
    const controller = new AbortController()
    const over = this.send({ ...draft, signal: controller.signal }).catch(() => undefined)
    return async () => {
      controller.abort()
      await over
    }
  }
}
